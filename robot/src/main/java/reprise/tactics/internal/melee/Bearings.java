package reprise.tactics.internal.melee;

import java.util.Arrays;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.danger.CircularPrediction;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Trail;
import reprise.tactics.internal.world.World;

/**
 * Where the bullet of a {@link MeleeWave} may fly. Each guess at the enemy's gun is a few bearings,
 * each with a spread. A bearing is the sine of its angle from the line to us.
 */
final class Bearings {
  /** Head-on, linear and circular targeting, each by a fresh scan and by a stale one. */
  private static final int SIMPLE_GUESSES = 6;

  /** Then the guns that learn: guess factors, from where such a gun expects us. */
  private static final double[] FACTORS = {-0.75, -0.3, 0, 0.3, 0.6};

  /**
   * It expects us at this part of a linear gun's lead, and further on by this part of the lead that
   * we have gained in two ticks. Both are fitted on the shots of training robots.
   */
  private static final double BY_LEAD = 0.45;

  private static final double BY_GAIN = 0.4;

  /** And last a shot at somebody else. */
  static final int STRAY = SIMPLE_GUESSES + FACTORS.length;

  static final int GUESSES = STRAY + 1;

  /** How old a scan is when its shot leaves: with a locked radar, and with one that spins. */
  private static final int[][] AGES = {{1, 2}, {2, 4, 6, 8}};

  /** The spreads of a head-on and of a led shot, in units at the target. */
  private static final double HEAD_ON_SPREAD = 8;

  private static final double LEAD_SPREAD = 14;

  /** The spread of a guess factor, as a share of the escape angle. */
  private static final double FACTOR_SPREAD = 0.17;

  /** This share of the shots at others is head-on, and the rest is led. */
  private static final double STRAY_HEAD_ON = 0.4;

  /** Their spreads, as shares of the escape angle. */
  private static final double STRAY_HEAD_ON_SPREAD = 0.11;

  private static final double STRAY_LEAD_SPREAD = 0.22;

  /** A shot at a robot that is further than this from the line to us cannot reach us. */
  private static final double WIDEST_STRAY = 0.8;

  /** A target that is less likely than this is left out, so that the likely ones fit. */
  private static final double LEAST_STRAY = 0.05;

  private static final int MOST = 40;

  private final int[] guesses = new int[MOST];
  private final double[] sines = new double[MOST];
  private final double[] spreads = new double[MOST];
  private final double[] weights = new double[MOST];
  private final CircularPrediction prediction = new CircularPrediction();
  private int size;

  /** Guesses at a shot. */
  void guess(MeleeWave wave, World world, Enemy shooter) {
    Trail trail = world.trail;
    size = 0;
    long tick = wave.tick;
    for (int guess = 0; guess < SIMPLE_GUESSES; guess++) {
      int[] ages = AGES[guess % 2];
      for (int age : ages) {
        Body scanned = trail.at(tick - age);
        double dx = scanned.x() - wave.x;
        double dy = scanned.y() - wave.y;
        if (guess >= 2) {
          double turnRadians = guess >= 4 ? trail.turnRadians(tick - age) : 0;
          prediction.predict(scanned, turnRadians, wave.x, wave.y, wave.speed(), 1);
          dx = prediction.dx();
          dy = prediction.dy();
        }
        double spread = (guess >= 2 ? LEAD_SPREAD : HEAD_ON_SPREAD) + wave.doubtTicks;
        double distance = Math.max(Physics.HALF_WIDTH, Math.sqrt(dx * dx + dy * dy));
        add(guess, wave.sineTo(wave.x + dx, wave.y + dy), spread / distance, 1.0 / ages.length);
      }
    }
    double escape = Physics.MAX_SPEED / wave.speed();
    Body seen = trail.at(tick - 2);
    double lateral = seen.lateralVelocity(wave.x, wave.y);
    double gain = (lateral - trail.at(tick - 4).lateralVelocity(wave.x, wave.y)) / wave.speed();
    double expected = led(wave, seen) + BY_GAIN * gain;
    for (int i = 0; i < FACTORS.length; i++) {
      double sine = expected + FACTORS[i] * Math.copySign(escape, lateral);
      add(SIMPLE_GUESSES + i, sine, FACTOR_SPREAD * escape, 1);
    }
    addStrays(wave, world, shooter, escape);
  }

  /**
   * Writes the share of all bullets up to each of some bearings, with each guess at its own rate.
   * The inner loop is shaped for vectors. {@code reprise bench --matcher turn} times it.
   */
  void upTo(float[] edges, double[] rates, float[] sums) {
    Arrays.fill(sums, 0);
    for (int i = 0; i < size; i++) {
      float sine = (float) sines[i];
      float weight = (float) (rates[guesses[i]] * weights[i] / 2);
      float width = (float) (2 * spreads[i] * spreads[i]);
      for (int edge = 0; edge < sums.length; edge++) {
        float off = edges[edge] - sine;
        sums[edge] += weight * off / (float) Math.sqrt(off * off + width);
      }
    }
  }

  /** Writes each guess's share of bullets between two bearings. */
  void between(double low, double high, double[] shares) {
    Arrays.fill(shares, 0);
    for (int i = 0; i < size; i++) {
      shares[guesses[i]] += upTo(i, high) - upTo(i, low);
    }
  }

  /** Student's distribution with two degrees of freedom, less a half. */
  private double upTo(int index, double sine) {
    double off = sine - sines[index];
    return weights[index] * off / (2 * Math.sqrt(off * off + 2 * spreads[index] * spreads[index]));
  }

  private void addStrays(MeleeWave wave, World world, Enemy shooter, double escape) {
    double all = Targets.appealOfOthers(world, shooter);
    for (int i = 0; i < Targets.count(world) && size + 2 <= MOST; i++) {
      Enemy other = Targets.get(world, i);
      double chance = Targets.appeal(shooter, other) / all;
      double sine = wave.sineTo(other.body.x(), other.body.y());
      if (Math.abs(sine) < WIDEST_STRAY && chance > LEAST_STRAY) {
        add(STRAY, sine, STRAY_HEAD_ON_SPREAD * escape, STRAY_HEAD_ON * chance);
        add(STRAY, led(wave, other.body), STRAY_LEAD_SPREAD * escape, (1 - STRAY_HEAD_ON) * chance);
      }
    }
  }

  /** The bearing at which a learning gun expects a robot that keeps its speed. */
  private double led(MeleeWave wave, Body robot) {
    prediction.predict(robot, 0, wave.x, wave.y, wave.speed(), 1);
    double headOn = wave.sineTo(robot.x(), robot.y());
    return headOn
        + BY_LEAD * (wave.sineTo(wave.x + prediction.dx(), wave.y + prediction.dy()) - headOn);
  }

  private void add(int guess, double sine, double spread, double weight) {
    guesses[size] = guess;
    sines[size] = sine;
    spreads[size] = spread;
    weights[size++] = weight;
  }
}
