package reprise.bench.speed.peers;

import it.unimi.dsi.fastutil.booleans.BooleanArrayList;
import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.shorts.ShortArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * A full search over a log kept in lists. Each subclass holds what a frame of the library's log
 * holds, oldest first, and returns the naive matcher's matches. It sums a window backwards, where
 * the naive matcher counts upwards, so their times differ by the loop as well as the layout.
 */
abstract class ListLog extends Peer {
  /** The library's log only rounds the newest frame here. */
  private static final int ROUNDING_LOG_FRAMES = 2;

  final int window;
  private final int capacity;
  private int size;
  private short run;

  ListLog(int frames, int window, int k) {
    super(ROUNDING_LOG_FRAMES, k);
    this.window = window;
    capacity = frames;
  }

  /** Copies a frame of {@link #log}. Its {@code run} counts the frames before it since a break. */
  abstract void add(long frame, short run);

  abstract void removeOldest();

  abstract int run(int index);

  /** The score between the windows that end at two indexes. */
  abstract int difference(int candidate, int now);

  @Override
  public final void markBreak() {
    run = 0;
  }

  @Override
  final void appended() {
    if (size == capacity) {
      removeOldest();
    } else {
      size++;
    }
    add(log.newest(), run);
    run = (short) Math.min(run + 1, HORIZON);
  }

  @Override
  final void rank() {
    int now = size - 1;
    int bound = best.bound();
    for (int candidate = now - HORIZON; candidate >= window - 1; candidate--) {
      int score = difference(candidate, now);
      if (score < bound && run(candidate + HORIZON) >= HORIZON) {
        best.add(log.newest() - (now - candidate), score);
        bound = best.bound();
      }
    }
  }

  /** The log as one list with an object for each frame. */
  static final class OfObjects extends ListLog {
    private final List<Frame> frames;

    private record Frame(
        double velocity,
        double turnRadians,
        boolean wallContact,
        short fixedVelocity,
        short fixedTurn,
        byte symbol,
        short run) {}

    OfObjects(int capacity, int window, int k) {
      super(capacity, window, k);
      frames = new ArrayList<>(capacity);
    }

    @Override
    void add(long frame, short run) {
      frames.add(
          new Frame(
              log.velocity(frame),
              log.turnRadians(frame),
              log.wallContact(frame),
              (short) log.fixedVelocity(frame),
              (short) log.fixedTurn(frame),
              (byte) log.symbol(frame),
              run));
    }

    @Override
    void removeOldest() {
      frames.remove(0);
    }

    @Override
    int run(int index) {
      return frames.get(index).run();
    }

    @Override
    int difference(int candidate, int now) {
      int sum = 0;
      for (int back = 0; back < window; back++) {
        Frame then = frames.get(candidate - back);
        Frame recent = frames.get(now - back);
        sum +=
            Math.abs(then.fixedVelocity() - recent.fixedVelocity())
                + Math.abs(then.fixedTurn() - recent.fixedTurn());
      }
      return sum;
    }
  }

  /** The log as a list of boxed numbers for each of a frame's values. */
  static final class Boxed extends ListLog {
    private final List<Double> velocities;
    private final List<Double> turns;
    private final List<Boolean> wallContacts;
    private final List<Short> fixedVelocities;
    private final List<Short> fixedTurns;
    private final List<Byte> symbols;
    private final List<Short> runs;

    Boxed(int capacity, int window, int k) {
      super(capacity, window, k);
      velocities = new ArrayList<>(capacity);
      turns = new ArrayList<>(capacity);
      wallContacts = new ArrayList<>(capacity);
      fixedVelocities = new ArrayList<>(capacity);
      fixedTurns = new ArrayList<>(capacity);
      symbols = new ArrayList<>(capacity);
      runs = new ArrayList<>(capacity);
    }

    @Override
    void add(long frame, short run) {
      velocities.add(log.velocity(frame));
      turns.add(log.turnRadians(frame));
      wallContacts.add(log.wallContact(frame));
      fixedVelocities.add((short) log.fixedVelocity(frame));
      fixedTurns.add((short) log.fixedTurn(frame));
      symbols.add((byte) log.symbol(frame));
      runs.add(run);
    }

    @Override
    void removeOldest() {
      velocities.remove(0);
      turns.remove(0);
      wallContacts.remove(0);
      fixedVelocities.remove(0);
      fixedTurns.remove(0);
      symbols.remove(0);
      runs.remove(0);
    }

    @Override
    int run(int index) {
      return runs.get(index);
    }

    @Override
    int difference(int candidate, int now) {
      int sum = 0;
      for (int back = 0; back < window; back++) {
        sum +=
            Math.abs(fixedVelocities.get(candidate - back) - fixedVelocities.get(now - back))
                + Math.abs(fixedTurns.get(candidate - back) - fixedTurns.get(now - back));
      }
      return sum;
    }
  }

  /** The log as a list of fastutil's, of primitives, for each of a frame's values. */
  static final class Fastutil extends ListLog {
    private final DoubleArrayList velocities;
    private final DoubleArrayList turns;
    private final BooleanArrayList wallContacts;
    private final ShortArrayList fixedVelocities;
    private final ShortArrayList fixedTurns;
    private final ByteArrayList symbols;
    private final ShortArrayList runs;

    Fastutil(int capacity, int window, int k) {
      super(capacity, window, k);
      velocities = new DoubleArrayList(capacity);
      turns = new DoubleArrayList(capacity);
      wallContacts = new BooleanArrayList(capacity);
      fixedVelocities = new ShortArrayList(capacity);
      fixedTurns = new ShortArrayList(capacity);
      symbols = new ByteArrayList(capacity);
      runs = new ShortArrayList(capacity);
    }

    @Override
    void add(long frame, short run) {
      velocities.add(log.velocity(frame));
      turns.add(log.turnRadians(frame));
      wallContacts.add(log.wallContact(frame));
      fixedVelocities.add((short) log.fixedVelocity(frame));
      fixedTurns.add((short) log.fixedTurn(frame));
      symbols.add((byte) log.symbol(frame));
      runs.add(run);
    }

    @Override
    void removeOldest() {
      velocities.removeDouble(0);
      turns.removeDouble(0);
      wallContacts.removeBoolean(0);
      fixedVelocities.removeShort(0);
      fixedTurns.removeShort(0);
      symbols.removeByte(0);
      runs.removeShort(0);
    }

    @Override
    int run(int index) {
      return runs.getShort(index);
    }

    @Override
    int difference(int candidate, int now) {
      int sum = 0;
      for (int back = 0; back < window; back++) {
        sum +=
            Math.abs(
                    fixedVelocities.getShort(candidate - back)
                        - fixedVelocities.getShort(now - back))
                + Math.abs(fixedTurns.getShort(candidate - back) - fixedTurns.getShort(now - back));
      }
      return sum;
    }
  }
}
