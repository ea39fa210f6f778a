package reprise.bench.jmh;

import java.util.ArrayList;
import java.util.List;

/** The log as a list of boxed numbers for each of a frame's values. */
final class BoxedListLog extends ListLog {
  private final List<Double> velocities;
  private final List<Double> turns;
  private final List<Boolean> wallContacts;
  private final List<Short> fixedVelocities;
  private final List<Short> fixedTurns;
  private final List<Byte> symbols;
  private final List<Short> runs;

  BoxedListLog(int capacity, int window, int k) {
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
