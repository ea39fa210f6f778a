package reprise.tactics.internal.firepower;

import java.util.HashMap;
import java.util.Map;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.Rules;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * Chooses a duel's firepower by the share of the score to expect. For each power it lets both
 * energies drift as the two hit rates say, until one is gone. That gives the damage on both sides,
 * and with the luck of the hits, the chance of winning the round. It lasts the whole battle.
 */
public final class ExpectedScore {
  /** From 0.45 up, each is about the strongest that cools in its number of ticks. */
  private static final double[] POWERS = {0.1, 0.15, 0.25, 0.45, 0.95, 1.45, 1.95, 2.45, 2.95};

  /** The logistic curve of this steepness is within 0.01 of the normal distribution. */
  private static final double STEEPNESS = 1.702;

  /** A robot that gains energy is held to lose this much in a tick, which keeps a round finite. */
  private static final double LEAST_DRAIN = 0.002;

  /** The shares of the score between which the exchange rate of points is kept. */
  private static final double LEAST_SHARE = 0.4;

  private static final double MOST_SHARE = 0.95;

  /** How well we and one enemy have hit each other in our duels, and from how far. */
  private static final class Duels {
    final HitRate ours = new HitRate(3.2);
    final HitRate theirs = new HitRate(1.2);
    double meanDistance = 450;
  }

  private final Map<String, Duels> byEnemy = new HashMap<>();

  /** The points so far, which start as if we had won a round and been hit twice. */
  private double ourPoints = 120;

  private double theirPoints = 25;
  private double winChance;

  /** NaN until a power has been chosen in this round. */
  private double chosenWinChance = Double.NaN;

  // The round's counts as of the last tick.
  private int bullets;
  private int hitsDealt;
  private int hitsTaken;
  private double damageDealt;
  private double damageTaken;
  private boolean won = true;

  /** Starts a battle. */
  public ExpectedScore() {}

  /** Starts a round. */
  public void newRound(World world) {
    theirPoints += won ? 0 : world.rules.duelWin;
    won = false;
    chosenWinChance = Double.NaN;
    takeCounts(world);
  }

  /** Takes each tick. Only one in which we fought a duel in the open says how well the two aim. */
  public void watch(World world, boolean shielding) {
    Enemy enemy = world.duellist();
    if (enemy != null && !shielding) {
      double distance = Math.max(Physics.HALF_WIDTH, enemy.distanceFrom(world.me));
      Duels duels = duelsWith(enemy);
      if (world.ownBullets.fired() > bullets) {
        duels.ours.onShot(distance, world.ownBullets.newest().power);
        duels.meanDistance += 0.05 * (distance - duels.meanDistance);
      }
      if (enemy.firedPower() > 0 && enemy.tick() == world.tick()) {
        duels.theirs.onShot(distance, enemy.firedPower());
      }
      duels.ours.onHits(world.hitsDealt() - hitsDealt);
      duels.theirs.onHits(world.hitsTaken() - hitsTaken);
    }
    ourPoints +=
        world.damageDealt()
            - damageDealt
            + (world.enemiesAlive() == 0 && !won ? world.rules.duelWin : 0);
    theirPoints += world.damageTaken() - damageTaken;
    won = world.enemiesAlive() == 0;
    takeCounts(world);
  }

  /** Returns the power that promises most, before any limit for a kill or a reserve. */
  public double bestPower(World world, Enemy enemy) {
    double share = share();
    // This shot flies the present distance, and the later ones the usual.
    double distance =
        Math.sqrt(duelsWith(enemy).meanDistance * Math.max(1, enemy.distanceFrom(world.me)));
    double best = POWERS[0];
    double most = Double.NEGATIVE_INFINITY;
    for (double power : POWERS) {
      double worth = worth(world, enemy, distance, power, share);
      if (worth > most) {
        most = worth;
        best = power;
        chosenWinChance = winChance;
      }
    }
    return best;
  }

  /** Writes the chance of winning the round in a corner of the field, once it is known. */
  public void paint(Canvas canvas) {
    if (Double.isNaN(chosenWinChance)) {
      return;
    }
    canvas.setColor(Paint.WHITE);
    canvas.text("wins this round: " + Math.round(100 * chosenWinChance) + " %", 10, 10);
  }

  /** Our share of the points so far. */
  public double share() {
    return Math.max(LEAST_SHARE, Math.min(MOST_SHARE, ourPoints / (ourPoints + theirPoints)));
  }

  /**
   * How the rest of the round moves our share of the battle's score, up to a factor and a constant.
   */
  private double worth(World world, Enemy enemy, double distance, double power, double share) {
    HitRate ours = duelsWith(enemy).ours;
    HitRate theirs = duelsWith(enemy).theirs;
    double theirPower = Math.max(Physics.MIN_POWER, Math.min(enemy.lastPower(), enemy.energy()));
    double ourShots = shotsPerTick(power, world);
    double theirShots = shotsPerTick(theirPower, world);
    double ourChance = ours.chance(distance, power);
    double theirChance = theirs.chance(distance, theirPower);
    double ourDamage = Physics.bulletDamage(power);
    double theirDamage = Physics.bulletDamage(theirPower);
    double dealt = ourShots * ourChance * ourDamage;
    double taken = theirShots * theirChance * theirDamage;
    double ourDrain =
        Math.max(LEAST_DRAIN, taken + ourShots * power * (1 - Rules.HIT_BONUS * ourChance));
    double theirDrain =
        Math.max(
            LEAST_DRAIN, dealt + theirShots * theirPower * (1 - Rules.HIT_BONUS * theirChance));
    double ticks = Math.min(world.energy() / ourDrain, enemy.energy() / theirDrain);

    // We win if this lead, which drifts neither way, is still above 0 at the end.
    double lead = world.energy() * theirDrain - enemy.energy() * ourDrain;
    double ourHit = Rules.HIT_BONUS * power * theirDrain + ourDamage * ourDrain;
    double theirHit = theirDamage * theirDrain + Rules.HIT_BONUS * theirPower * ourDrain;
    double variance =
        ourHit * ourHit * hitVariance(ticks * ourShots, ourChance, ours)
            + theirHit * theirHit * hitVariance(ticks * theirShots, theirChance, theirs);
    winChance = 1 / (1 + Math.exp(-STEEPNESS * lead / Math.sqrt(variance + Double.MIN_NORMAL)));

    double ourGain = world.rules.duelPoints(world.damageDealt() + dealt * ticks, winChance);
    double theirGain = world.rules.duelPoints(world.damageTaken() + taken * ticks, 1 - winChance);
    return (1 - share) * ourGain - share * theirGain;
  }

  private Duels duelsWith(Enemy enemy) {
    // No lambda: the JVM would link it within a turn, which takes milliseconds.
    Duels duels = byEnemy.get(enemy.name);
    if (duels == null) {
      duels = new Duels();
      byEnemy.put(enemy.name, duels);
    }
    return duels;
  }

  private void takeCounts(World world) {
    bullets = world.ownBullets.fired();
    hitsDealt = world.hitsDealt();
    hitsTaken = world.hitsTaken();
    damageDealt = world.damageDealt();
    damageTaken = world.damageTaken();
  }

  /** That of the luck, and that of our doubt about the rate. */
  private static double hitVariance(double shots, double chance, HitRate record) {
    double hits = shots * chance;
    return hits * (1 - chance) + hits * hits / record.evidence();
  }

  private static double shotsPerTick(double power, World world) {
    return 1.0 / world.rules.reloadTicks(power);
  }
}
