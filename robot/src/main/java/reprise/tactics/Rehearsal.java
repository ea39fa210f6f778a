package reprise.tactics;

import java.util.Random;
import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * A made-up battle that runs all of a pilot's code, so that the JVM loads and compiles it. The JIT
 * starts again in the middle of a battle when a branch is first taken, so these enemies do all
 * sorts: they ram, back off, hit us, are hit, have their bullets shot down, and die.
 */
final class Rehearsal {
  private static final int ROUNDS = 16;
  private static final int ROUND_TICKS = 200;
  private static final double WIDTH = 800;
  private static final double HEIGHT = 600;
  private static final String[] MELEE = {"a", "b", "c", "d"};
  private static final double POWER = 2;

  /** A shot is the slowest thing in a cold turn, so most rounds have many. The shield's cannot. */
  private static final double FAST_COOLING = 0.4;

  private static final double SHIELD_COOLING = 0.15;

  private final Pilot pilot;
  private final Round like;
  private final Random random = new Random(1);
  private final Body me;
  private final Body[] enemies;
  private int round;
  private int tick;
  private int alive;
  private double coolingRate;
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
    me.setField(WIDTH, HEIGHT);
    enemies = new Body[like.others() > 1 ? MELEE.length : 1];
    for (int i = 0; i < enemies.length; i++) {
      enemies[i] = new Body();
      enemies[i].copyFrom(me);
    }
  }

  /** Plays one turn, and returns whether there are more. */
  boolean playTurn() {
    if (tick == 0) {
      startRound();
    }
    Turn turn = new Turn(tick);
    if (alive > 1 && tick > ROUND_TICKS / 2) {
      turn.addDeath(MELEE[--alive]);
    }
    moveEnemies(turn);
    turn.setBody(me.x(), me.y(), me.headingRadians(), me.velocity(), 100)
        .setGun(gunRadians, gunHeat)
        .setOthers(alive);
    obey(pilot.play(turn));
    if (++tick == ROUND_TICKS) {
      tick = 0;
      round++;
    }
    return round < ROUNDS;
  }

  private boolean isShieldRound() {
    return enemies.length == 1 && round % 4 == 1;
  }

  private void startRound() {
    alive = enemies.length;
    coolingRate = isShieldRound() ? SHIELD_COOLING : FAST_COOLING;
    theirs.tick = ours.tick = -1;
    me.place(100, 100, 0, 0);
    for (int i = 0; i < alive; i++) {
      enemies[i].place(650 - 170 * i, 250 + 90 * i, i, 0);
    }
    pilot.newRound(
        new Round(like.platform(), WIDTH, HEIGHT)
            .setNumber(round, ROUNDS)
            .setCoolingRate(coolingRate)
            .setOthers(alive)
            .setSeed(round));
  }

  private void moveEnemies(Turn turn) {
    int reload = (int) Math.ceil(Physics.gunHeat(POWER) / coolingRate) + 1;
    double distance = me.distanceTo(enemies[0].x(), enemies[0].y());
    boolean hits = !isShieldRound() && random.nextInt(4) == 0;
    theirs.end(
        turn, hits ? distance : distance / 2, hits ? Kind.THEIRS_HIT_US : Kind.THEIRS_HIT_BULLET);
    ours.end(turn, distance / 2, hits ? Kind.OURS_HIT_ROBOT : Kind.OURS_HIT_BULLET);
    for (int i = 0; i < alive; i++) {
      Body enemy = enemies[i];
      double toUs = Math.atan2(me.x() - enemy.x(), me.y() - enemy.y());
      if (i == 0 && tick % reload == 0) {
        theirs.start(tick - 1, enemy, toUs, POWER);
      }
      boolean rams = round % 4 == 2 && distance > 60;
      double wanted = rams ? toUs : toUs + Math.PI / 2;
      double velocity = rams || tick / 17 % 2 == 0 ? Physics.MAX_SPEED : -Physics.MAX_SPEED;
      enemy.step(velocity, Angles.relative(wanted - enemy.headingRadians()));
      int shots = (tick + i) / reload;
      if (alive == 1 || (tick + i) % 3 == 0) {
        turn.addScan(
            new Scan(
                MELEE[i],
                enemy.x(),
                enemy.y(),
                enemy.headingRadians(),
                enemy.velocity(),
                120 - POWER * shots));
      }
    }
  }

  private void obey(Orders orders) {
    if (orders.firepower() > 0) {
      gunHeat = Physics.gunHeat(orders.firepower());
      ours.start(tick, me, gunRadians, orders.firepower());
    }
    gunHeat = Math.max(0, gunHeat - coolingRate);
    gunRadians += orders.gunTurnRadians();
    me.step(orders.velocity(), orders.turnRadians());
  }
}
