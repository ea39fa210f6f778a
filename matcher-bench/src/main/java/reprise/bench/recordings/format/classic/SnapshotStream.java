package reprise.bench.recordings.format.classic;

import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.stream.RecordText;

/**
 * Deserialises a battle record under a class filter. It builds only the stand-ins, strings and byte
 * arrays. Every other class is skipped without being loaded: which ones a header holds depends on
 * the engine's version, and on how the battle was started.
 */
final class SnapshotStream extends ObjectInputStream {
  /**
   * Java serialization keeps a slot for every object that it has read, so memory grows a little
   * with the file. A turn of a duel has about 60 references to objects, new or not.
   */
  static final int MAX_REFERENCES = 30_000_000;

  private static final int MAX_DEPTH = 20;
  private static final int MAX_ARRAY_LENGTH = 1 << 24;

  private static final String SNAPSHOTS = "net.sf.robocode.battle.snapshot.";
  private static final Map<String, Class<?>> BUILT =
      Map.of(
          "robocode.BattleRules",
          BattleRules.class,
          "robocode.control.snapshot.RobotState",
          RobotState.class,
          "robocode.control.snapshot.BulletState",
          BulletState.class,
          SNAPSHOTS + "TurnSnapshot",
          TurnSnapshot.class,
          SNAPSHOTS + "RobotSnapshot",
          RobotSnapshot.class,
          SNAPSHOTS + "BulletSnapshot",
          BulletSnapshot.class,
          "java.lang.Enum",
          Enum.class,
          "[B",
          byte[].class);

  private final List<Object> parts = new ArrayList<>();
  private long references;

  /** Reads the stream's header. */
  SnapshotStream(InputStream bytes) throws IOException {
    super(bytes);
    enableResolveObject(true);
    setObjectInputFilter(this::check);
  }

  /** Reads the next object, and returns the stand-ins in it, each after those that it holds. */
  List<Object> readParts() throws IOException {
    parts.clear();
    try {
      readObject();
    } catch (ClassNotFoundException skipped) {
      // The header is itself of a skipped class. The stream has read past it, and kept its parts.
    } catch (InvalidClassException e) {
      throw references > MAX_REFERENCES
          ? new InvalidObjectException(
              "it has over " + MAX_REFERENCES + " references; save it as XML")
          : e;
    }
    return parts;
  }

  @Override
  protected Class<?> resolveClass(ObjectStreamClass named) throws ClassNotFoundException {
    Class<?> built = BUILT.get(named.getName());
    if (built == null) {
      throw new ClassNotFoundException(named.getName());
    }
    return built;
  }

  @Override
  protected Class<?> resolveProxyClass(String[] interfaces) throws IOException {
    throw new InvalidClassException("no battle record holds a proxy class");
  }

  /** Hands a stand-in over, and gives the stream null to remember in its place. */
  @Override
  protected @Nullable Object resolveObject(Object built) {
    if (built instanceof String text) {
      // The stream keeps every string, and most are what robots printed.
      return text.substring(0, Math.min(text.length(), RecordText.MAX_VALUE_CHARS));
    }
    if (built instanceof Enum<?>) {
      return built;
    }
    parts.add(built);
    return null;
  }

  private ObjectInputFilter.Status check(ObjectInputFilter.FilterInfo next) {
    references = next.references();
    boolean allowed =
        references <= MAX_REFERENCES
            && next.depth() <= MAX_DEPTH
            && next.arrayLength() <= MAX_ARRAY_LENGTH
            && (next.serialClass() == null
                || next.serialClass() == String.class
                || BUILT.containsValue(next.serialClass()));
    return allowed ? ObjectInputFilter.Status.ALLOWED : ObjectInputFilter.Status.REJECTED;
  }
}
