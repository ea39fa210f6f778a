package reprise.bench.recordings.format.csv;

import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Row;

/**
 * Notices a file whose positions do not follow from its headings and velocities, as when its angles
 * run the other way. No single row shows that, since a jump is only a break to a gun.
 */
final class StepCheck {
  /** Allows positions rounded to whole units, and headings to a tenth. */
  private static final double TOLERANCE = 2.5;

  private static final int LEAST_STEPS = 100;

  private long steps;
  private long strays;

  /** What is wrong with the rows so far, or null if nothing is. */
  @Nullable String fault(@Nullable Row before, Row row) {
    if (before == null || !row.follows(before) || Math.abs(row.velocity()) < TOLERANCE) {
      return null;
    }
    double offX = row.x() - before.x() - row.velocity() * Math.sin(row.headingRadians());
    double offY = row.y() - before.y() - row.velocity() * Math.cos(row.headingRadians());
    steps++;
    strays += Math.hypot(offX, offY) > TOLERANCE ? 1 : 0;
    return steps < LEAST_STEPS || strays <= steps / 4
        ? null
        : "%d of %d steps so far do not follow heading and velocity; headings are clockwise from north, y grows northwards, and velocity is negative in reverse"
            .formatted(strays, steps);
  }
}
