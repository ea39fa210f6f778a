package reprise.bench.arena.battle;

import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command and the engine's JVM say to each other over the child's standard streams. After
 * the child's {@link Ready}, each {@link Order} is answered by a {@link RoundResult} for each
 * round, then by a {@link BattleResult}, a {@link Refusal} or a {@link Failure}. Java serialization
 * keeps libraries off the engine's class path, where robots could see them.
 */
public final class Protocol {
  /** Begins the name of each jar and folder of robots in the engine's home. */
  public static final String ROOT_PREFIX = "robots-";

  private static final ObjectInputFilter MESSAGES_ONLY =
      ObjectInputFilter.Config.createFilter(
          "reprise.bench.arena.battle.*;java.util.*;java.lang.*;!*");

  private Protocol() {}

  /**
   * A robot or team.
   *
   * @param root the name of the jar or the folder in the engine's home that holds it
   * @param members a team's robots, by the names that its file gives them
   */
  public record Entrant(
      String className, @Nullable String version, String root, Map<String, Entrant> members)
      implements Serializable {}

  /** Where to write a trace. */
  public record TraceFile(String path, boolean gzipped) implements Serializable {}

  /** A battle to fight, with the idle robot to time beside it and the files to write, if any. */
  public record Order(
      List<Entrant> entrants,
      BattleSetup setup,
      HouseRules rules,
      @Nullable Entrant idle,
      @Nullable TraceFile trace,
      @Nullable String record,
      @Nullable Long seed)
      implements Serializable {}

  /**
   * The engine has read its robots, and unpacked the data files of their jars.
   *
   * @param leftOut for each jar or folder, the files in it that the engine could not have read
   */
  public record Ready(Map<String, List<String>> leftOut) implements Serializable {}

  /** Comes before a battle's last message if this JVM must fight no other. */
  public record Tainted() implements Serializable {}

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
