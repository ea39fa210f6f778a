package reprise.robot.move.duel;

import reprise.gun.PatternGun;
import reprise.internal.physics.Body;
import reprise.internal.physics.Wave;
import reprise.match.MatcherKind;

/** Where the guns that most robots have would fire at us. */
final class SimpleAims {
  static final int HEAD_ON = 0;

  /** The one-line linear gun, which knows neither walls nor a change of distance. */
  static final int SHORT_LINEAR = 1;

  static final int LINEAR = 2;
  static final int CIRCULAR = 3;

  /** Linear, at our recent mean velocity. */
  static final int MEAN_LINEAR = 4;

  /** The small robots' pattern matcher: the longest match of velocities. */
  static final int PATTERN = 5;

  static final int COUNT = 6;

  private static final int LOG_FRAMES = 20_000;
  private static final int MOST_TICKS = 120;
  private static final double ENERGY = 100;

  private final PatternGun matcher =
      PatternGun.classic()
          .matcher(MatcherKind.SUFFIX_ARRAY)
          .symbols(17, 1)
          .window(32)
          .capacity(LOG_FRAMES)
          .build();
  private final Body body = new Body();

  void newRound(double width, double height) {
    matcher.newRound(width, height);
  }

  /** Takes each moment in turn, up to the one that the next shot can have been aimed in. */
  void watch(Moment moment) {
    matcher.scan(
        moment.tick,
        moment.enemyX,
        moment.enemyY,
        moment.me.x(),
        moment.me.y(),
        moment.headingRadians,
        moment.me.velocity(),
        ENERGY);
  }

  /** Fills in a shot's aims. */
  void aim(Moment aimed, Incoming shot) {
    Wave wave = shot.wave;
    shot.aims[HEAD_ON] = 0;
    shot.aims[SHORT_LINEAR] = lead(aimed.lateralVelocity, wave);
    shot.aims[LINEAR] = extrapolate(aimed, 0, wave);
    shot.aims[CIRCULAR] = extrapolate(aimed, aimed.turnRadians, wave);
    shot.aims[MEAN_LINEAR] = lead(aimed.recentLateralVelocity, wave);
    shot.aims[PATTERN] =
        wave.offsetOf(matcher.aim(aimed.enemyX, aimed.enemyY, shot.power, 0).heading());
  }

  private static double lead(double lateralVelocity, Wave wave) {
    return Math.tan(Math.asin(Math.max(-1, Math.min(1, lateralVelocity / wave.speed))) / 2);
  }

  private double extrapolate(Moment aimed, double turnRadians, Wave wave) {
    body.copy(aimed.me);
    for (int tick = 1; tick <= MOST_TICKS; tick++) {
      if (tick * wave.speed >= body.distanceTo(aimed.enemyX, aimed.enemyY)
          || body.step(aimed.me.velocity(), turnRadians)) {
        break;
      }
    }
    return wave.offsetOf(body.x() - aimed.enemyX + wave.x, body.y() - aimed.enemyY + wave.y);
  }
}
