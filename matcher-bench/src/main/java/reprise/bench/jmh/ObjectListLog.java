package reprise.bench.jmh;

import java.util.ArrayList;
import java.util.List;

/** The log as one list with an object for each frame. */
final class ObjectListLog extends ListLog {
  private final List<Frame> frames;

  private record Frame(
      double velocity,
      double turnRadians,
      boolean wallContact,
      short fixedVelocity,
      short fixedTurn,
      byte symbol,
      short run) {}

  ObjectListLog(int capacity, int window, int k) {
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
