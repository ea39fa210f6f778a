package reprise.internal.store;

import java.util.List;
import reprise.internal.store.Journal.Run;
import reprise.physics.Physics;

/**
 * Writes runs of frames until the bytes are spent. Each starts with its length, and 0 ends them.
 */
final class MovementWriter {
  private MovementWriter() {}

  static void write(Coder coder, List<Run> runs, Fidelity fidelity, Physics physics) {
    Precision precision = new Precision(coder, fidelity);
    Motion motion = new Motion(coder, precision, physics == Physics.CLASSIC);
    NumberModel lengths = new NumberModel();
    int frames = 0;
    for (Run run : runs) {
      lengths.unsigned(coder, run.ticks);
      Driver driver = new Driver(motion, fidelity, run);
      for (int tick = 1; tick < run.ticks && !coder.isSpent(); tick++) {
        driver.step();
      }
      frames += run.ticks;
      if (coder.isSpent() || frames >= Journal.MAX_FRAMES) {
        break;
      }
    }
    lengths.unsigned(coder, 0);
  }
}
