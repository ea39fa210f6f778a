package reprise.bench.recordings.format;

import reprise.gun.Gun;

/**
 * One tick of a recording: the target after that tick, and the robot that shoots at it. Headings
 * run clockwise from north on both platforms.
 *
 * @param shotHeadingRadians that of the shooter's latest bullet, or NaN if it is not known
 */
public record Row(
    Field field,
    int round,
    int tick,
    double x,
    double y,
    double headingRadians,
    double velocity,
    double energy,
    double shooterX,
    double shooterY,
    double shooterGunHeat,
    double shotHeadingRadians) {

  /** Whether this row is the very next tick after {@code previous}, in the same round. */
  public boolean follows(Row previous) {
    return round == previous.round && tick == previous.tick + 1;
  }

  /** The heading change since {@code previous}, from −π to π. */
  public double turnRadiansSince(Row previous) {
    return Math.IEEEremainder(headingRadians - previous.headingRadians, 2 * Math.PI);
  }

  /** Shows this row to a gun as a scan, with the heading in the units of its platform. */
  public void scanWith(Gun gun) {
    double heading = field.physics().fromRadians(headingRadians);
    gun.scan(tick, shooterX, shooterY, x, y, heading, velocity, energy);
  }
}
