package reprise.tactics.internal.gun;

import reprise.gun.Aim;
import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.firepower.ExpectedScore;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * Aims so as to cast bullet shadows. A bullet is worth the energy that it may take from the enemy,
 * and the energy that its shadows may save us. Against a good dodger no angle is much likelier to
 * hit than the next, so the shadows often decide.
 */
final class ShadowAim {
  /** The headings that are tried on each side of the enemy. */
  private static final int HEADINGS = 10;

  /** The engine's {@code Rules.GUN_TURN_RATE}, less a rounding error. */
  private static final double GUN_TURN_RADIANS = Math.toRadians(19.99);

  /**
   * What a unit of energy saved counts beside one taken, in an even battle. It grows with the root
   * of our lead in points, since a point of the enemy's then costs more of our share.
   */
  private static final double SAVED = 1.5;

  private static final double LINE = 300;

  private final World world;
  private final BulletShadows shadows;
  private final ExpectedScore score;
  private double perSaved;
  private double best;
  private double most;
  private long bentTick = -2;

  ShadowAim(World world, BulletShadows shadows, ExpectedScore score) {
    this.score = score;
    this.world = world;
    this.shadows = shadows;
  }

  /** Returns the heading to fire at from where we will be in the next tick. */
  double headingRadians(Aim aim, Enemy enemy, Body next, double power) {
    perSaved = SAVED * Math.sqrt(score.share() / (1 - score.share()));
    best = aim.heading();
    most = worth(aim, aim.confidence(), best, next, power);
    double bearingRadians = enemy.bearingRadiansFrom(next);
    double step = Math.asin(Physics.MAX_SPEED / Physics.bulletSpeed(power)) / HEADINGS;
    for (int i = -HEADINGS; i <= HEADINGS; i++) {
      tryHeading(aim, bearingRadians + i * step, next, power);
    }
    double coarse = best;
    tryHeading(aim, coarse - step / 3, next, power);
    tryHeading(aim, coarse + step / 3, next, power);
    bentTick = best == aim.heading() ? -2 : world.tick();
    return best;
  }

  /** Paints the line of fire, if the shadows have bent it in this tick. */
  void paint(Canvas canvas) {
    if (world.tick() - bentTick <= 1) {
      double x = world.me.x();
      double y = world.me.y();
      canvas.setColor(Paint.MINT);
      canvas.line(x, y, x + LINE * Math.sin(best), y + LINE * Math.cos(best));
    }
  }

  private void tryHeading(Aim aim, double headingRadians, Body next, double power) {
    double bodyTurn = next.headingRadians() - world.headingRadians();
    double turn = Angles.relative(headingRadians - world.gunHeadingRadians() - bodyTurn);
    if (Math.abs(turn) < GUN_TURN_RADIANS * Math.max(1, world.ticksToCool())) {
      double worth = worth(aim, aim.chanceAt(headingRadians), headingRadians, next, power);
      if (worth > most) {
        most = worth;
        best = headingRadians;
      }
    }
  }

  private double worth(Aim aim, double chance, double headingRadians, Body next, double power) {
    // A density tells angles apart more than the hits do, by about its square.
    return Math.sqrt(chance * aim.confidence()) * BulletShadows.swing(power)
        + perSaved * shadows.saving(next, headingRadians, power);
  }
}
