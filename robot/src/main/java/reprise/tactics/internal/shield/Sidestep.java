package reprise.tactics.internal.shield;

import reprise.physics.Body;

/**
 * Bullets on one line never cross, so we must fire from beside the line of the enemy's. Its own
 * movement mostly sees to that. If not, we step aside and back, by as little as will do: a gun that
 * learns would else aim at the step.
 */
final class Sidestep {
  /** How far off the line of an exact gun we fire from. */
  private static final double LEAST = 0.002;

  /** And of a rough one. A step to there is too little for a gun that rounds velocities to see. */
  private static final double MOST = 0.4;

  /** How far along the line the gun's usual error may shift the meeting. */
  private static final double SLACK = 0.5;

  /** The opening step comes this long before the first shot. */
  private static final int OPENING_TICKS = 7;

  private Sidestep() {}

  /**
   * The velocity of a step and back shortly before a round's first shot. A gun whose offset goes by
   * our last direction then has it on one side from the start.
   */
  static double opening(Body me, Body enemy, long ticksToShot) {
    double step = Math.copySign(LEAST, clockwise(me, me.x() - enemy.x(), me.y() - enemy.y()));
    return ticksToShot == OPENING_TICKS ? step : ticksToShot == OPENING_TICKS - 1 ? -step : 0;
  }

  private static double clockwise(Body me, double dx, double dy) {
    return me.east() * dy - me.north() * dx;
  }

  /** The step forwards, or 0, for a shot whose heading is usually foretold to within an error. */
  static double of(Body me, ForetoldShot shot, double headingRadians, double errorRadians) {
    double dx = me.x() - shot.x;
    double dy = me.y() - shot.y;
    double aside = dx * Math.cos(headingRadians) - dy * Math.sin(headingRadians);
    // The bullets meet about half way.
    double needed = Math.min(MOST, LEAST + errorRadians * (dx * dx + dy * dy) / 4 / SLACK);
    // Always clockwise, for a gun whose offset goes by our last direction.
    double clockwise = clockwise(me, dx, dy);
    return aside > -needed / 2 && aside < needed
        ? Math.copySign(Math.min(MOST, needed - aside), clockwise)
        : 0;
  }
}
