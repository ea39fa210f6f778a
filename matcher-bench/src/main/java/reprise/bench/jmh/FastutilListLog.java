package reprise.bench.jmh;

import it.unimi.dsi.fastutil.booleans.BooleanArrayList;
import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.shorts.ShortArrayList;

/** The log as a list of fastutil's, of primitives, for each of a frame's values. */
final class FastutilListLog extends ListLog {
  private final DoubleArrayList velocities;
  private final DoubleArrayList turns;
  private final BooleanArrayList wallContacts;
  private final ShortArrayList fixedVelocities;
  private final ShortArrayList fixedTurns;
  private final ByteArrayList symbols;
  private final ShortArrayList runs;

  FastutilListLog(int capacity, int window, int k) {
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
                  fixedVelocities.getShort(candidate - back) - fixedVelocities.getShort(now - back))
              + Math.abs(fixedTurns.getShort(candidate - back) - fixedTurns.getShort(now - back));
    }
    return sum;
  }
}
