package reprise.tactics.internal.danger;

import reprise.gun.Gun;
import reprise.gun.PatternGun;
import reprise.match.MatcherKind;
import reprise.physics.Wave;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.SurfingFeatures;

/** Where the guns that most robots have would fire at us. */
public final class SimulatedGuns {
  public static final int HEAD_ON = 0;

  /** The one-line linear gun, which knows neither walls nor a change of distance. */
  public static final int SHORT_LINEAR = 1;

  public static final int LINEAR = 2;
  public static final int CIRCULAR = 3;

  /** Linear, at our mean velocity. */
  static final int MEAN_LINEAR = 4;

  /** At the guess factor that we have now. */
  static final int LAST_VISIT = 5;

  /** The small robots' pattern matcher: the longest match of velocities. */
  static final int PATTERN = 6;

  static final int COUNT = 7;

  private static final int LOG_FRAMES = 20_000;
  private static final double ENERGY = 100;

  private final Gun pattern;
  private final CircularPrediction prediction = new CircularPrediction();

  private long watchedTick;

  SimulatedGuns(int mostFrames) {
    pattern =
        PatternGun.classic()
            .matcher(MatcherKind.SUFFIX_ARRAY)
            .symbols(17, 1)
            .window(32)
            .capacity(Math.min(LOG_FRAMES, mostFrames))
            .build();
  }

  void newRound(double width, double height) {
    pattern.newRound(width, height);
  }

  /** Takes each moment in turn. */
  void watch(SurfingFeatures moment) {
    watchedTick = moment.tick;
    pattern.scan(
        moment.tick,
        moment.enemyX,
        moment.enemyY,
        moment.me.x(),
        moment.me.y(),
        moment.headingRadians,
        moment.me.velocity(),
        ENERGY);
  }

  /** Returns the offset of a gun's aim. */
  double aim(int gun, SurfingFeatures aimed, EnemyWave shot) {
    Wave wave = shot.wave;
    switch (gun) {
      case SHORT_LINEAR:
        return Math.asin(aimed.lateralVelocity / wave.speed());
      case LINEAR:
        return prediction.offsetRadians(aimed.me, 0, aimed.enemyX, aimed.enemyY, wave);
      case CIRCULAR:
        return prediction.offsetRadians(
            aimed.me, aimed.turnRadians, aimed.enemyX, aimed.enemyY, wave);
      case MEAN_LINEAR:
        return Math.asin(aimed.longLateralVelocity / wave.speed());
      case LAST_VISIT:
        return shot.lastVisit * wave.maxEscapeRadians();
      case PATTERN:
        int delay = (int) (aimed.tick - watchedTick);
        return wave.offsetRadians(
            pattern.aimHeading(aimed.enemyX, aimed.enemyY, shot.power, delay));
      default:
        return 0;
    }
  }
}
