package reprise.sparring;

import reprise.match.FrameLog;
import reprise.match.Matcher;
import reprise.match.MatcherKind;
import reprise.match.Matches;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/**
 * Breaks its own repeats. It matches patterns in its own movement, as its enemy would, and each
 * time that the enemy fires it goes the other way than it went after the best match.
 */
public final class AntiPattern extends Partner {
  private static final int WINDOW = 16;
  private static final int FLIGHT_TICKS = 30;

  private static final FrameLog LOG = FrameLog.builder().capacity(30_000).build();
  private static final Matcher MATCHER = MatcherKind.ROLLING.create(LOG, WINDOW);

  private final Matches best = new Matches(1);
  private int side = 1;

  /** Called by the engine, once for each round. */
  public AntiPattern() {
    LOG.markBreak();
  }

  @Override
  void move(World world, Enemy enemy) {
    double angle = world.headingRadians() - enemy.bearingRadiansFrom(world.me);
    LOG.append(-world.me.velocity() * Math.sin(angle), 0, false);
    MATCHER.find(FLIGHT_TICKS, best);
    if (enemy.firedPower() > 0 && best.size() > 0) {
      double clockwise = 0;
      for (int tick = 1; tick <= FLIGHT_TICKS; tick++) {
        clockwise += LOG.velocity(best.frame(0) + tick);
      }
      side = clockwise > 0 ? -1 : 1;
    }
    circle(world, enemy, side, Rules.MAX_VELOCITY);
  }
}
