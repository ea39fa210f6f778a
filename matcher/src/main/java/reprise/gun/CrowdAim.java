package reprise.gun;

import org.jspecify.annotations.Nullable;
import reprise.internal.Angles;
import reprise.internal.scan.Crowd;
import reprise.internal.scan.Sighting;
import reprise.internal.vote.Ensemble;
import reprise.internal.vote.HeadingVote;
import reprise.physics.Physics;

/**
 * One aim in a melee. The few enemies that are nearest and quickest to turn to share its work, and
 * their guns' chances are put to a {@link HeadingVote}.
 */
final class CrowdAim {
  private static final int MOST_TARGETS = 8;

  /** An enemy is left out if it is this much less promising than the first. */
  private static final double LEAST_PROMISE = 0.1;

  /** An enemy is left out rather than given less work than this. */
  private static final int LEAST_WORK = 3000;

  /** A tick of a scan's age counts as this much distance. */
  private static final double DISTANCE_PER_TICK = 8;

  /** A teammate's half width, and as much again for its moving. */
  private static final double TEAMMATE_HALF_WIDTH = 2 * Physics.HALF_WIDTH;

  /** About what head-on aim hits in a melee. */
  private static final double HEAD_ON_CHANCE = 0.1;

  private final Physics physics;
  private final Crowd crowd;
  private final EnemyGuns guns;
  private final HeadingVote vote = new HeadingVote();
  private final Aim aim = new Aim();

  /** The most promising first. */
  private final Sighting[] targets = new Sighting[MOST_TARGETS];

  private final double[] promises = new double[MOST_TARGETS];
  private int targetCount;

  /** The guns that have aimed. */
  private final PatternGun[] aimedGuns = new PatternGun[MOST_TARGETS];

  private int aimedCount;

  private long tick;
  private double x;
  private double y;
  private @Nullable Sighting target;
  private @Nullable PatternGun leader;
  private int workSpent;

  CrowdAim(Physics physics, Crowd crowd, EnemyGuns guns) {
    this.physics = physics;
    this.crowd = crowd;
    this.guns = guns;
  }

  /** Forgets the last aim. */
  void clear() {
    targetCount = 0;
    aimedCount = 0;
    workSpent = 0;
    target = null;
    leader = null;
  }

  /**
   * Starts an aim, and returns whether there is anybody to aim at.
   *
   * @param only the enemy to aim at, or null for any
   * @param freeTicks how long the gun can turn without putting off its shot
   */
  boolean start(
      @Nullable String only, long tick, double x, double y, double gunRadians, double freeTicks) {
    clear();
    this.tick = tick;
    this.x = x;
    this.y = y;
    vote.start(gunRadians, freeTicks);
    for (int i = 0; i < crowd.size(); i++) {
      Sighting robot = crowd.get(i);
      if (robot.isInSight(tick) && !robot.isEnemy()) {
        double distance = robot.distanceTo(x, y);
        vote.block(
            robot.bearingRadiansFrom(x, y), Math.atan2(TEAMMATE_HALF_WIDTH, distance), distance);
      }
    }
    for (int i = 0; i < crowd.size(); i++) {
      Sighting robot = crowd.get(i);
      if (robot.isKnown() && robot.isEnemy() && (only == null || only.equals(robot.name))) {
        rank(robot);
      }
    }
    target = targetCount > 0 ? targets[0] : null;
    return targetCount > 0;
  }

  /** Points at the most promising enemy, for next to no work. */
  Aim headOn() {
    double radians = targets[0].bearingRadiansFrom(x, y);
    boolean clear = vote.reaches(radians, targets[0].distanceTo(x, y));
    return aim.set(
        physics.fromRadians(radians), clear ? HEAD_ON_CHANCE : 0, SimpleGun.HEAD_ON.label());
  }

  /** Leaves all to the default gun of a battle of two. */
  Aim oneOnOne(double power) {
    leader = guns.duelGun(targets[0].name);
    return leader == null ? headOn() : leader.aim(x, y, power, targets[0].delayTicks(tick));
  }

  /** Aims within a bound on the work. */
  Aim search(double power, int work) {
    if (crowd.alive() == 1) {
      return duel(power, work);
    }
    int count = Math.min(targetCount, Math.max(1, work / LEAST_WORK));
    while (promises[count - 1] < LEAST_PROMISE * promises[0]) {
      count--;
    }
    for (int i = 0; i < count; i++) {
      Sighting enemy = targets[i];
      PatternGun gun = guns.crowdGun(enemy.name);
      double sightRadians = enemy.bearingRadiansFrom(x, y);
      double distance = enemy.distanceTo(x, y);
      double chance =
          gun == null
              ? HEAD_ON_CHANCE
              : ask(gun, enemy, power, (work - workSpent) / (count - i)).confidence();
      if (gun != null && gun.ensemble().hasAim()) {
        vote.add(gun.ensemble(), sightRadians, distance);
      } else {
        // It has no gun, or is disabled.
        vote.add(sightRadians, Math.atan2(Physics.HALF_WIDTH, distance), chance, distance);
      }
    }
    double radians = vote.bestRadians();
    if (vote.chanceAt(radians) == 0) {
      return headOn();
    }
    credit(radians, count);
    return aim.set(
        physics.fromRadians(radians),
        vote.chanceAt(radians),
        leader != null && leader.ensemble().hasAim()
            ? leader.ensemble().leader()
            : SimpleGun.HEAD_ON.label());
  }

  /** Has every gun that aimed learn from its wave, wherever the bullet went. */
  void onFired(double power) {
    for (int i = 0; i < aimedCount; i++) {
      if (crowd.alive() == 1) {
        aimedGuns[i].fired(power);
      } else {
        aimedGuns[i].ensemble().follow();
      }
    }
    aimedCount = 0;
  }

  /** The enemy that the newest aim is likeliest to hit. */
  @Nullable Sighting target() {
    return target;
  }

  /** The gun that did most for the newest aim. */
  @Nullable PatternGun leader() {
    return leader;
  }

  int workSpent() {
    return workSpent;
  }

  /** Takes the surer of an enemy's two guns. */
  private Aim duel(double power, int work) {
    Sighting enemy = targets[0];
    PatternGun ofDuels = guns.duelGun(enemy.name);
    PatternGun ofAll = guns.crowdGun(enemy.name);
    Aim best = headOn();
    if (ofAll != null) {
      best = ask(ofAll, enemy, power, work / 2);
      leader = ofAll;
    }
    if (ofDuels != null) {
      Aim own = ask(ofDuels, enemy, power, work - workSpent);
      if (ofAll == null || own.confidence() > best.confidence() * guns.trustInDuels(enemy.name)) {
        best = own;
        leader = ofDuels;
      }
    }
    return best;
  }

  private Aim ask(PatternGun gun, Sighting enemy, double power, int work) {
    Ensemble ensemble = gun.ensemble();
    ensemble.budget().limitAim(work);
    Aim answer = gun.aim(x, y, power, enemy.delayTicks(tick));
    workSpent += ensemble.hasAim() ? ensemble.budget().aimWork() : 0;
    aimedGuns[aimedCount++] = gun;
    return answer;
  }

  /** Finds who has most of the chance at a heading. */
  private void credit(double radians, int count) {
    double most = -1;
    for (int i = 0; i < count; i++) {
      Sighting enemy = targets[i];
      PatternGun gun = guns.crowdGun(enemy.name);
      double chance;
      if (gun != null && gun.ensemble().hasAim()) {
        chance = gun.ensemble().chanceAt(radians);
      } else {
        double off = Math.abs(Angles.relative(radians - enemy.bearingRadiansFrom(x, y)));
        chance = off <= Math.atan2(Physics.HALF_WIDTH, enemy.distanceTo(x, y)) ? 1 : 0;
      }
      if (chance > most) {
        most = chance;
        target = enemy;
        leader = gun;
      }
    }
  }

  /** Puts an enemy in its place among the targets, if it has one. */
  private void rank(Sighting enemy) {
    double sightRadians = enemy.bearingRadiansFrom(x, y);
    double distance = enemy.distanceTo(x, y);
    double promise =
        vote.pace(sightRadians) / (1 + distance + DISTANCE_PER_TICK * enemy.delayTicks(tick));
    promise *= enemy.isInSight(tick) && vote.reaches(sightRadians, distance) ? 1 : LEAST_PROMISE;
    int place = targetCount;
    targetCount = Math.min(targetCount + 1, MOST_TARGETS);
    for (; place > 0 && promises[place - 1] < promise; place--) {
      if (place < MOST_TARGETS) {
        targets[place] = targets[place - 1];
        promises[place] = promises[place - 1];
      }
    }
    if (place < MOST_TARGETS) {
      targets[place] = enemy;
      promises[place] = promise;
    }
  }
}
