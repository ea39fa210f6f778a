package reprise.internal.aim;

import reprise.match.FrameLog;

/** The numeric score of one match over several window lengths at once, as seen in a mirror. */
final class WindowScores {
  /** There are {@link Paths#WINDOW_COUNT}. Each scores the frames that the one before leaves. */
  static final int[] LENGTHS = {4, 16, 48};

  /** A mean difference of this much a frame, 8 in velocity at equal weights, counts as 1. */
  static final float UNIT = 8000;

  private final FrameLog log;
  private final int[] velocities = new int[LENGTHS[LENGTHS.length - 1]];
  private final int[] turns = new int[velocities.length];
  private int known;

  WindowScores(FrameLog log) {
    this.log = log;
  }

  /** Reads the newest frames. */
  void prepare() {
    known = Math.min(log.size(), velocities.length);
    for (int back = 0; back < known; back++) {
      velocities[back] = log.fixedVelocity(log.newest() - back);
      turns[back] = log.fixedTurn(log.newest() - back);
    }
  }

  /**
   * Writes the square root of the mean difference in each of the first {@code windows}, which sets
   * a perfect match well apart from a good one, and 0 for the rest. A missing frame counts as 1.
   */
  void write(long match, int mirror, int windows, float[] out, int offset) {
    int forwards = (mirror & Replay.REVERSED) == 0 ? 1 : -1;
    int clockwise = (mirror & Replay.FLIPPED) == 0 ? 1 : -1;
    int held = (int) Math.min(known, match - log.oldest() + 1);
    int from = 0;
    for (int window = 0; window < LENGTHS.length; window++) {
      int to = LENGTHS[window];
      float mean = 0;
      if (window < windows) {
        int sum = 0;
        for (int back = from; back < Math.min(to, held); back++) {
          sum +=
              Math.abs(forwards * log.fixedVelocity(match - back) - velocities[back])
                  + Math.abs(clockwise * log.fixedTurn(match - back) - turns[back]);
        }
        mean = (sum / UNIT + Math.max(0, to - Math.max(from, held))) / (to - from);
      }
      out[offset + window] = (float) Math.sqrt(mean);
      from = to;
    }
  }
}
