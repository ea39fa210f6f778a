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

  /** Then guess factors, for the guns that learn. */
  private static final double[] FACTORS = {-0.65, -0.2, 0.2, 0.55, 0.9};

  /** And last a shot at somebody else. */
  static final int STRAY = SIMPLE_GUESSES + FACTORS.length;

  static final int GUESSES = STRAY + 1;

  /** How old a scan is when its shot leaves: with a locked radar, and with one that spins. */
  private static final int[][] AGES = {{1, 2}, {2, 4, 6, 8}};

  /** The spreads of a head-on and of a led shot, in units at the target. */
  private static final double HEAD_ON_SPREAD = 8;

  private static final double LEAD_SPREAD = 14;

  /** The spreads of a guess factor and of a stray shot, as shares of the escape angle. */
  private static final double FACTOR_SPREAD = 0.17;

  private static final double STRAY_SPREAD = 0.35;

  /** A shot at a robot that is further than this from the line to us cannot reach us. */
  private static final double WIDEST_STRAY = 0.8;

  /** A target that is less likely than this is left out, so that the likely ones fit. */
  private static final double LEAST_STRAY = 0.05;

  private static final int MOST = 32;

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
    double forwards = Math.copySign(escape, seen.lateralVelocity(wave.x, wave.y));
    for (int i = 0; i < FACTORS.length; i++) {
      double sine = wave.sineTo(seen.x(), seen.y()) + FACTORS[i] * forwards;
      add(SIMPLE_GUESSES + i, sine, FACTOR_SPREAD * escape, 1);
    }
    addStrays(wave, world, shooter, STRAY_SPREAD * escape);
  }

  /** The share of all bullets up to a bearing, with each guess at its own rate. */
  double upTo(double sine, double[] rates) {
    double sum = 0;
    for (int i = 0; i < size; i++) {
      sum += rates[guesses[i]] * upTo(i, sine);
    }
    return sum;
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

  private void addStrays(MeleeWave wave, World world, Enemy shooter, double spread) {
    double all = Targets.appealOfOthers(world, shooter);
    for (int i = 0; i < world.enemyCount() && size < MOST; i++) {
      Body other = world.enemy(i).body;
      if (!world.enemy(i).equals(shooter)) {
        double chance = Targets.appeal(shooter.distanceFrom(other)) / all;
        double sine = wave.sineTo(other.x(), other.y());
        if (Math.abs(sine) < WIDEST_STRAY && chance > LEAST_STRAY) {
          add(STRAY, sine, spread, chance);
        }
      }
    }
  }

  private void add(int guess, double sine, double spread, double weight) {
    guesses[size] = guess;
    sines[size] = sine;
    spreads[size] = spread;
    weights[size++] = weight;
  }
}
