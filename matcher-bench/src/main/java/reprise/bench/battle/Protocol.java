package reprise.bench.battle;

import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command and the engine's JVM say to each other over the child's standard streams. Each
 * {@link Order} is answered by a {@link RoundEnded} for each round, then by a {@link BattleResult},
 * a {@link Refusal} or a {@link Failure}. Java serialization keeps libraries off the engine's class
 * path, where robots could see them.
 */
public final class Protocol {
  private static final ObjectInputFilter MESSAGES_ONLY =
      ObjectInputFilter.Config.createFilter("reprise.bench.battle.*;java.util.*;java.lang.*;!*");

  private Protocol() {}

  /** A robot or team, and the name of the jar in the engine's robots directory that holds it. */
  public record Entrant(String className, @Nullable String version, @Nullable String jar)
      implements Serializable {}

  /** Where to write a trace. */
  public record TraceFile(String path, boolean gzipped) implements Serializable {}

  /** A battle to fight, with the idle robot to time beside it and the files to write, if any. */
  public record Order(
      List<Entrant> entrants,
      BattleSetup setup,
      @Nullable Entrant idle,
      @Nullable TraceFile trace,
      @Nullable String record)
      implements Serializable {}

  /** A round is over. */
  public record RoundEnded() implements Serializable {}

  /** The engine would not take what the user gave it. */
  public record Refusal(String reason) implements Serializable {}

  /** The battle broke off. */
  public record Failure(String reason) implements Serializable {}

  /** Sends one message at once. */
  public static void send(ObjectOutputStream out, Serializable message) throws IOException {
    out.writeObject(message);
    out.reset();
    out.flush();
  }

  /** Waits for the next message. */
  public static Object receive(ObjectInputStream in) throws IOException {
    if (in.getObjectInputFilter() != MESSAGES_ONLY) {
      in.setObjectInputFilter(MESSAGES_ONLY);
    }
    try {
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException("the command and its engine are from different builds", e);
    }
  }
}
