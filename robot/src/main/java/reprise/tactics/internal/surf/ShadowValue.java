package reprise.tactics.internal.surf;

import java.util.Arrays;
import reprise.physics.Body;
import reprise.tactics.internal.wave.DangerBins;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.Shadows;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.World;

/**
 * What the shadows of our next bullet are worth. For each wave it keeps the ways through it that
 * the {@link Planner} has tried in this tick, the safest for each place, and asks how much safer
 * the safest of those becomes.
 */
final class ShadowValue implements BulletShadows {
  private static final int BINS_PER_PLACE = 2;

  /** The course that we are on has the last place to itself. */
  private static final int PLANNED = DangerBins.BINS / BINS_PER_PLACE;

  /** What leaving the course is held to cost in danger, for that wave and for each after it. */
  private static final double CHANGE = 0.008;

  private final World world;
  private final Predictor predictor;
  private final double[][] dangers = new double[Course.MOST_WAVES][PLANNED + 1];
  private final double[][] lows = new double[Course.MOST_WAVES][PLANNED + 1];
  private final double[][] highs = new double[Course.MOST_WAVES][PLANNED + 1];
  private final Bullet bullet = new Bullet();
  private final Shadows shadows = new Shadows();
  private long plannedTick = -1;

  ShadowValue(World world, Predictor predictor) {
    this.world = world;
    this.predictor = predictor;
  }

  void clear() {
    for (double[] ofWave : dangers) {
      Arrays.fill(ofWave, Double.POSITIVE_INFINITY);
    }
  }

  /** Takes the end of a stage. */
  void offer(int stage, Waypoint at) {
    if (stage < predictor.waves && at.low < at.high) {
      int bin = (int) predictor.shots[stage].danger.place((at.low + at.high) / 2);
      keep(stage, bin / BINS_PER_PLACE, at, CHANGE * (predictor.waves - stage));
    }
  }

  void setCourse(Course course) {
    plannedTick = world.tick();
    for (int wave = 0; wave < predictor.waves; wave++) {
      keep(wave, PLANNED, course.marks[wave + 1], 0);
    }
  }

  @Override
  public double saving(Body from, double headingRadians, double power) {
    bullet.set(world.tick() + 1, from.x(), from.y(), headingRadians, power);
    double saving = 0;
    for (int wave = 0; wave < predictor.waves && plannedTick == world.tick(); wave++) {
      EnemyWave shot = predictor.shots[wave];
      shadows.clear();
      shadows.cast(bullet, shot.wave, shot.tick);
      double planned = dangers[wave][PLANNED];
      double best = 0;
      for (int place = 0; place <= PLANNED; place++) {
        if (dangers[wave][place] < Double.POSITIVE_INFINITY) {
          // A way that was passed over for its exposure is held to be no safer than ours.
          double regret = Math.max(place == PLANNED ? 0 : CHANGE, dangers[wave][place] - planned);
          double saved = shadows.saving(shot, lows[wave][place], highs[wave][place]);
          best = Math.max(best, predictor.weights[wave] * saved - regret);
        }
      }
      saving += best;
    }
    return saving * predictor.unit;
  }

  private void keep(int wave, int place, Waypoint at, double surcharge) {
    if (at.danger + surcharge < dangers[wave][place]) {
      dangers[wave][place] = at.danger + surcharge;
      lows[wave][place] = at.low;
      highs[wave][place] = at.high;
    }
  }
}
