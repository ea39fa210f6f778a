package reprise.tactics;

import java.util.Collections;
import java.util.Random;
import reprise.internal.Angles;
import reprise.match.KnnIndex;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Walls;
import reprise.tactics.internal.team.Reports;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Message;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * A made-up battle that runs all of a pilot's code, so that the JVM loads and compiles it. The JIT
 * starts again in the middle of a battle when a branch is first taken, so these enemies do all
 * sorts: they ram, back off, hit us, are hit, have their bullets shot down, and die.
 *
 * <p>Before a battle's first turn there is time for about 200 turns of this. An aim and a new wave
 * are the slowest things in a cold turn, and the JIT compiles them after 100 to 200 calls. So the
 * battle opens with a little of every tactic, and goes on with both in every tick.
 */
final class Rehearsal {
  /** A kind of round, on a square field. */
  private enum Fight {
    /** All fire in every tick. The field is small, so that few waves are in the air. */
    RAPID_FIRE(400, 1.5),
    /** The shield needs guns that cool slowly. */
    SHIELD(600, 0.15),
    OPEN(800, 0.4),
    RAMMED(800, 0.4);

    final double side;
    final double coolingRate;

    Fight(double side, double coolingRate) {
      this.side = side;
      this.coolingRate = coolingRate;
    }
  }

  private static final Fight[] FIGHTS = {
    Fight.RAPID_FIRE, Fight.SHIELD, Fight.RAPID_FIRE, Fight.OPEN, Fight.RAMMED
  };
  private static final int ROUNDS = 4 * FIGHTS.length;
  private static final int ROUND_TICKS = 240;

  /** The first two rounds are only this long. In the first, the enemy rams from the start. */
  private static final int OPENING_TICKS = 30;

  /**
   * In rapid fire we jump to a new place this often, and so soon meet every wall at every angle.
   */
  private static final int JUMP_TICKS = 6;

  // Enough for about 20 splits.
  private static final int SPLITTING_POINTS = 2000;
  private static final int SPLITTING_FEATURES = 12;

  private static final String[] MELEE = {"a", "b", "c", "d"};
  private static final String MATE = "mate";
  private static final double POWER = 1;

  private final Pilot pilot;
  private final Round like;
  private final Random random = new Random(1);
  private final Body me;
  private final Body[] enemies;
  private final Reports reports = new Reports(Collections.emptyList(), true, true);
  private Turn last = new Turn(-1);
  private boolean hasMate;
  private int round;
  private int tick;
  private int alive;
  private Fight fight = FIGHTS[0];
  private double gunRadians;
  private double gunHeat;

  /** The first enemy's shot that is to hit something, and ours. */
  private final Flight theirs = new Flight();

  private final Flight ours = new Flight();

  private static final class Flight {
    int tick = -1;
    double x;
    double y;
    double headingRadians;
    double power;

    void start(int tick, Body from, double headingRadians, double power) {
      if (this.tick < 0) {
        this.tick = tick;
        x = from.x();
        y = from.y();
        this.headingRadians = headingRadians;
        this.power = power;
      }
    }

    /** Ends it, if it has flown so far. */
    void end(Turn turn, double distance, Kind kind) {
      double flown = (double) (turn.tick() - tick) * Physics.bulletSpeed(power);
      if (tick >= 0 && flown > distance) {
        double endX = x + flown * Math.sin(headingRadians);
        double endY = y + flown * Math.cos(headingRadians);
        turn.addBullet(new BulletEvent(kind, MELEE[0], endX, endY, headingRadians, power));
        tick = -1;
      }
    }
  }

  Rehearsal(Pilot pilot, Round like) {
    this.pilot = pilot;
    this.like = like;
    me = new Body(like.platform().physics());
    enemies = new Body[like.others() > 1 ? MELEE.length : 1];
    for (int i = 0; i < enemies.length; i++) {
      enemies[i] = new Body();
      enemies[i].copyFrom(me);
    }
  }

  /** Plays one turn, and returns whether there are more. */
  boolean playTurn() {
    if (tick == 0 && round == 0) {
      splitLeaves();
    }
    if (tick == 0) {
      startRound();
    }
    Turn turn = new Turn(tick);
    if (alive > 1 && tick > ticks() / 2) {
      turn.addDeath(MELEE[--alive]);
    }
    if (fight == Fight.RAPID_FIRE && tick % JUMP_TICKS == 0) {
      me.place(anywhere(), anywhere(), 2 * Math.PI * random.nextDouble(), me.velocity());
    }
    moveEnemies(turn);
    turn.setBody(me.x(), me.y(), me.headingRadians(), me.velocity(), 100)
        .setGun(gunRadians, gunHeat)
        .setOthers(alive);
    report(turn);
    obey(pilot.play(turn));
    if (++tick == ticks()) {
      tick = 0;
      round++;
    }
    return round < ROUNDS;
  }

  /** A teammate reports what we saw, from across the field, until it dies with the first enemy. */
  private void report(Turn turn) {
    if (hasMate && !turn.deaths().isEmpty()) {
      hasMate = false;
      turn.addDeath(MATE);
    }
    if (hasMate) {
      turn.setOthers(alive + 1);
      Turn its = new Turn(last.tick()).setGun(tick, 0);
      its.setBody(fight.side - last.x(), fight.side - last.y(), 0, 0, 100);
      its.scans().addAll(last.scans());
      its.bullets().addAll(last.bullets());
      turn.addMessage(new Message(MATE, reports.write(its, tick % 2 * POWER)));
    }
    last = turn;
  }

  /** A log first splits a leaf after 128 ticks, which a cold rehearsal hardly reaches. */
  private void splitLeaves() {
    KnnIndex.Builder builder = KnnIndex.builder().capacity(SPLITTING_POINTS);
    double[] point = new double[SPLITTING_FEATURES];
    for (int feature = 0; feature < point.length; feature++) {
      builder.feature("any", 0, 1, 1);
    }
    KnnIndex index = builder.build();
    for (int added = 0; added < SPLITTING_POINTS; added++) {
      point[added % point.length] = random.nextDouble();
      index.add(point, 0);
    }
  }

  private int ticks() {
    return round < 2 ? OPENING_TICKS : ROUND_TICKS;
  }

  private void startRound() {
    alive = enemies.length;
    fight = FIGHTS[round % FIGHTS.length];
    hasMate = !like.teammates().isEmpty();
    String[] mates = hasMate ? new String[] {MATE} : new String[0];
    theirs.tick = ours.tick = -1;
    me.setField(fight.side, fight.side);
    me.place(100, 100, 0, 0);
    for (int i = 0; i < alive; i++) {
      enemies[i].setField(fight.side, fight.side);
      enemies[i].place(fight.side * (0.7 - 0.2 * i), fight.side * (0.3 + 0.2 * i), i, 0);
    }
    pilot.newRound(
        new Round(like.platform(), fight.side, fight.side)
            .setNumber(round, ROUNDS)
            .setCoolingRate(fight.coolingRate)
            .setOthers(alive + mates.length, mates)
            .setSeed(round));
  }

  /** Returns a coordinate on the field, which is often at a wall. */
  private double anywhere() {
    return Walls.inside(fight.side * (1.2 * random.nextDouble() - 0.1), fight.side);
  }

  private void moveEnemies(Turn turn) {
    int reload = (int) (Physics.gunHeat(POWER) / fight.coolingRate) + 1;
    double distance = me.distanceTo(enemies[0].x(), enemies[0].y());
    boolean hits = fight != Fight.SHIELD && random.nextInt(4) == 0;
    theirs.end(
        turn, hits ? distance : distance / 2, hits ? Kind.THEIRS_HIT_US : Kind.THEIRS_HIT_BULLET);
    ours.end(turn, distance / 2, hits ? Kind.OURS_HIT_ROBOT : Kind.OURS_HIT_BULLET);
    for (int i = 0; i < alive; i++) {
      Body enemy = enemies[i];
      double toUs = Angles.atan2(me.x() - enemy.x(), me.y() - enemy.y());
      if (i == 0 && tick % reload == 0) {
        theirs.start(tick - 1, enemy, toUs, POWER);
      }
      boolean rams = (round == 0 || fight == Fight.RAMMED) && distance > 60;
      if (rams && round == 0) {
        enemy.place(enemy.x(), enemy.y(), toUs, Physics.MAX_SPEED);
      }
      double wanted = rams ? toUs : toUs + Math.PI / 2;
      double velocity = rams || tick / 17 % 2 == 0 ? Physics.MAX_SPEED : -Physics.MAX_SPEED;
      enemy.step(velocity, Angles.relative(wanted - enemy.headingRadians()));
      int shotsLeft = ticks() / reload - (tick + i) / reload;
      if (alive == 1 || (tick + i) % 3 == 0) {
        turn.addScan(
            new Scan(
                MELEE[i],
                enemy.x(),
                enemy.y(),
                enemy.headingRadians(),
                enemy.velocity(),
                20 + POWER * shotsLeft));
      }
    }
  }

  private void obey(Orders orders) {
    if (orders.firepower() > 0) {
      gunHeat = Physics.gunHeat(orders.firepower());
      ours.start(tick, me, gunRadians, orders.firepower());
    }
    gunHeat = Math.max(0, gunHeat - fight.coolingRate);
    gunRadians += orders.gunTurnRadians();
    me.step(orders.velocity(), orders.turnRadians());
  }
}
