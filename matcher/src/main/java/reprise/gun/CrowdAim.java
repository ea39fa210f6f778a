package reprise.gun;

import org.jspecify.annotations.Nullable;
import reprise.internal.Angles;
import reprise.internal.guns.SimpleAim;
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

  /** About what a simple gun hits in a melee. */
  private static final double SIMPLE_CHANCE = 0.1;

  private final Physics physics;
  private final Crowd crowd;
  private final EnemyGuns guns;
  private final HeadingVote vote = new HeadingVote();
  private final Aim aim = new Aim();
  private final SimpleAim circular = SimpleGun.CIRCULAR.simpleAim();

  /** The most promising first. */
  private final Sighting[] targets = new Sighting[MOST_TARGETS];

  private final double[] promises = new double[MOST_TARGETS];
  private int targetCount;

  /** By target, the aim at it alone, or null if it is not in the vote. */
  private final @Nullable Aim[] ownAims = new Aim[MOST_TARGETS];

  /** By target, where circular aim is kept. */
  private final Aim[] simpleAims = new Aim[MOST_TARGETS];

  /** The guns that have aimed. */
  private final PatternGun[] aimedGuns = new PatternGun[MOST_TARGETS];

  private int aimedCount;

  private long tick;
  private double x;
  private double y;
  private @Nullable Sighting target;
  private @Nullable PatternGun leader;
  private int workSpent;

  /** The target of the newest search in a crowd. */
  private @Nullable Sighting chosen;

  CrowdAim(Physics physics, Crowd crowd, EnemyGuns guns) {
    this.physics = physics;
    this.crowd = crowd;
    this.guns = guns;
    for (int i = 0; i < MOST_TARGETS; i++) {
      simpleAims[i] = new Aim();
    }
  }

  /** Forgets the last round's aims. */
  void newRound() {
    chosen = null;
    clear();
  }

  private void clear() {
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
            robot.bearingRadiansFrom(x, y),
            Math.atan2(TEAMMATE_HALF_WIDTH, distance),
            distance - Physics.HALF_WIDTH);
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

  /**
   * Points at a likely target, for next to no work. That is the last search's, if it is still in
   * sight and clear, since the next search mostly chooses it again.
   */
  Aim headOn() {
    Sighting enemy = targets[0];
    for (int i = 1; i < targetCount; i++) {
      if (targets[i].equals(chosen) && targets[i].isInSight(tick) && isClear(targets[i])) {
        enemy = targets[i];
      }
    }
    target = enemy;
    return aim.set(
        physics.fromRadians(enemy.bearingRadiansFrom(x, y)),
        isClear(enemy) ? SIMPLE_CHANCE : 0,
        SimpleGun.HEAD_ON.label());
  }

  /** Leaves all to the default gun of a round of two, which is told the robot's heat. */
  Aim oneOnOne(double power, double heat, double coolingRate) {
    leader = guns.of(targets[0]).ofDuels.gun;
    if (leader == null) {
      return lead(0, power);
    }
    leader.gunHeat(heat, coolingRate);
    return leader.aim(x, y, power, targets[0].delayTicks(tick));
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
      PatternGun gun = guns.of(enemy).ofMelees.gun;
      Aim own =
          gun == null ? lead(i, power) : ask(gun, enemy, power, (work - workSpent) / (count - i));
      double ownRadians = physics.toRadians(own.heading());
      double distance = enemy.distanceTo(x, y);
      // Where a teammate covers an enemy's likeliest place, the chances beside it are no shot.
      boolean clear = vote.reaches(ownRadians, distance);
      ownAims[i] = clear ? own : null;
      if (clear && gun != null && gun.ensemble().hasAim()) {
        vote.add(gun.ensemble(), enemy.bearingRadiansFrom(x, y), distance);
      } else if (clear) {
        // It has no gun, is disabled, or its gun is logging loaded frames.
        vote.add(ownRadians, Math.atan2(Physics.HALF_WIDTH, distance), own.confidence(), distance);
      }
    }
    double radians = vote.bestRadians();
    if (vote.chanceAt(radians) == 0) {
      return aim.set(headOn().heading(), 0, SimpleGun.HEAD_ON.label());
    }
    String gun = credit(radians, count);
    chosen = target;
    return aim.set(physics.fromRadians(radians), vote.chanceAt(radians), gun);
  }

  /**
   * Has every gun that aimed learn from its wave, wherever the bullet went.
   *
   * @param heading the bullet's in the platform's unit, or NaN if it left along the aim
   */
  void onFired(double power, double heading) {
    for (int i = 0; i < aimedCount; i++) {
      if (!Double.isNaN(heading)) {
        aimedGuns[i].ensemble().bend(physics.toRadians(heading));
      }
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
    Enemy known = guns.of(enemy);
    PatternGun ofDuels = known.ofDuels.gun;
    PatternGun ofAll = known.ofMelees.gun;
    Aim best = null;
    if (ofAll != null) {
      best = ask(ofAll, enemy, power, work / 2);
      leader = ofAll;
    }
    if (ofDuels != null) {
      Aim own = ask(ofDuels, enemy, power, work - workSpent);
      // The other gun got its confidence in melees, where the enemy may move otherwise.
      if (best == null || own.confidence() > best.confidence() * known.ofMelees.inDuels.share()) {
        best = own;
        leader = ofDuels;
      }
    }
    return best == null ? lead(0, power) : best;
  }

  /** Returns circular aim at a target that has no gun. */
  private Aim lead(int index, double power) {
    Sighting enemy = targets[index];
    int delay = Arguments.delay(enemy.delayTicks(tick));
    double radians = circular.aimRadians(guns.of(enemy).track, x, y, power, delay);
    return simpleAims[index].set(
        physics.fromRadians(radians), SIMPLE_CHANCE, SimpleGun.CIRCULAR.label());
  }

  private Aim ask(PatternGun gun, Sighting enemy, double power, int work) {
    Ensemble ensemble = gun.ensemble();
    ensemble.budget().limitAim(work);
    Aim answer = gun.aim(x, y, power, enemy.delayTicks(tick));
    workSpent += ensemble.hasAim() ? ensemble.budget().aimWork() : 0;
    aimedGuns[aimedCount++] = gun;
    return answer;
  }

  /** Finds who has most of the chance at a heading, and returns the name of what aimed at it. */
  private String credit(double radians, int count) {
    double most = -1;
    String name = PatternGun.NO_GUN;
    for (int i = 0; i < count; i++) {
      Sighting enemy = targets[i];
      Aim own = ownAims[i];
      if (own == null) {
        continue;
      }
      PatternGun gun = guns.of(enemy).ofMelees.gun;
      double chance;
      if (gun != null && gun.ensemble().hasAim()) {
        chance = gun.ensemble().chanceAt(radians);
      } else {
        double off = Math.abs(Angles.relative(radians - physics.toRadians(own.heading())));
        chance =
            off <= Math.atan2(Physics.HALF_WIDTH, enemy.distanceTo(x, y)) ? own.confidence() : 0;
      }
      if (chance > most) {
        most = chance;
        target = enemy;
        leader = gun;
        name = own.gun();
      }
    }
    return name;
  }

  /** Returns whether no teammate is on the line to an enemy. */
  private boolean isClear(Sighting enemy) {
    return vote.reaches(enemy.bearingRadiansFrom(x, y), enemy.distanceTo(x, y));
  }

  /** Puts an enemy in its place among the targets, if it has one. */
  private void rank(Sighting enemy) {
    double sightRadians = enemy.bearingRadiansFrom(x, y);
    double distance = enemy.distanceTo(x, y);
    double promise =
        vote.pace(sightRadians) / (1 + distance + DISTANCE_PER_TICK * enemy.delayTicks(tick));
    promise *= enemy.isInSight(tick) && isClear(enemy) ? 1 : LEAST_PROMISE;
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
