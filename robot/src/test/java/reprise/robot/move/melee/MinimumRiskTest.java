package reprise.robot.move.melee;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.physics.Body;
import reprise.robot.steer.Order;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

/** The melee movement against bullets flown one by one. Battles test it in the engine. */
class MinimumRiskTest {
  private static final double POWER = 2;
  private static final double SPEED = 14;
  private static final int RELOAD_TICKS = 14;

  /** Each is nearer to us than to the other, wherever we go between them. */
  private final World world = Worlds.of(400, 300, 30, 30, 770, 570);

  private final MinimumRisk movement = movement(world, Long.MAX_VALUE);
  private final Order order = new Order();
  private int crashes;

  /** The guns lead by this share of our lateral velocity: head-on, and linear. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void dodgesTwoGunsThatItSeesOnlyNowAndThen(double lead) {
    hits(lead, 100);

    assertThat(hits(lead, 200)).as("hits in 400 shots").isLessThan(20);
    assertThat(crashes).isLessThan(10);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, Long.MAX_VALUE})
  void leavesACrowdEvenWithNoTimeToSearch(long mostNanos) {
    World crowd = Worlds.of(400, 300, 450, 300, 400, 380, 330, 330);
    MinimumRisk leaving = movement(crowd, mostNanos);

    for (int tick = 0; tick < 200; tick++) {
      leaving.watch();
      leaving.move(order);
      crowd.me.step(order.velocity, order.turnRadians);
    }

    assertThat(crowd.me.distanceTo(400, 330)).isGreaterThan(250);
  }

  @ParameterizedTest
  @ValueSource(doubles = {200, 1150})
  void keepsTheNearestEnemyInRangeOnALargeField(double startDistance) {
    var large = new World();
    large.setField(5000, 5000);
    large.others = 2;
    large.me.place(2500 + startDistance, 2500, 0, 0);
    large.meet("near").scan(0, 2500, 2500, 0, 0, 100);
    large.meet("far").scan(0, 2000, 2500, 0, 0, 100);
    MinimumRisk fighting = movement(large, Long.MAX_VALUE);

    for (int tick = 0; tick < 600; tick++) {
      fighting.watch();
      fighting.move(order);
      large.me.step(order.velocity, order.turnRadians);
    }

    assertThat(large.enemy(0).distanceFrom(large.me)).isBetween(500.0, 900.0);
  }

  @Test
  void aLegEndsOnItsGoal() {
    var random = new Random(1);
    var leg = new Leg();
    for (int trial = 0; trial < 300; trial++) {
      world.me.place(400, 300, 2 * Math.PI * random.nextDouble(), 0);
      double x = 340 + 120 * random.nextDouble();
      double y = 240 + 120 * random.nextDouble();

      leg.play(world.me, x, y);

      assertThat(Math.hypot(leg.endX() - x, leg.endY() - y)).isLessThan(18);
    }
  }

  @Test
  void neverPushesAtARobotThatBlocksTheWayOutOfACorner() {
    var random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      World corner = Worlds.of(32, 33, 69, 20 + 40 * random.nextDouble(), 700, 500);
      corner.me.place(32, 33, 2 * Math.PI * random.nextDouble(), 0);
      MinimumRisk leaving = movement(corner, Long.MAX_VALUE);
      Body robot = corner.enemy(0).body;
      for (int tick = 0; tick < 40; tick++) {
        leaving.watch();
        leaving.move(order);
        corner.me.step(order.velocity, order.turnRadians);

        assertThat(
                Math.max(Math.abs(corner.me.x() - robot.x()), Math.abs(corner.me.y() - robot.y())))
            .isGreaterThanOrEqualTo(36);
      }
    }
  }

  private static MinimumRisk movement(World world, long mostNanos) {
    return new MinimumRisk(world, new EnemyAims(), mostNanos, new Random(1));
  }

  /** Plays until each enemy, which stands still, has fired this often. */
  private int hits(double lead, int shots) {
    List<TrackedBullet> bullets = new ArrayList<>();
    double[] aimed = new double[2];
    double[] spent = new double[2];
    int hits = 0;
    for (int played = 0; played < shots * RELOAD_TICKS; played++) {
      for (int i = 0; i < 2; i++) {
        Enemy enemy = world.enemy(i);
        if (played % RELOAD_TICKS == 1 + 5 * i) {
          bullets.add(new TrackedBullet());
          bullets
              .get(bullets.size() - 1)
              .set(world.tick, enemy.body.x(), enemy.body.y(), aimed[i], POWER);
          spent[i] += POWER;
        }
        double bearing = enemy.bearingRadiansFrom(world.me) + Math.PI;
        double lateral = world.me.velocity() * Math.sin(world.me.headingRadians() - bearing);
        aimed[i] = bearing + lead * Math.asin(lateral / SPEED);
      }
      hits += fly(bullets);
      crashes += world.me.step(order.velocity, order.turnRadians) ? 1 : 0;
      for (int i = 0; i < 2; i++) {
        Enemy enemy = world.enemy(i);
        if (played % 4 == 2 * i) {
          // A full battery with each scan, so that neither runs out.
          enemy.energy = 100;
          enemy.scan(world.tick, enemy.body.x(), enemy.body.y(), 0, 0, 100 - spent[i]);
          spent[i] = 0;
        }
      }
      movement.watch();
      movement.move(order);
    }
    return hits;
  }

  /** Moves on by a tick, and returns the hits. */
  private int fly(List<TrackedBullet> bullets) {
    var box = new Rectangle2D.Double(world.me.x() - 18, world.me.y() - 18, 36, 36);
    world.advanceTo(world.tick + 1);
    for (TrackedBullet bullet : List.copyOf(bullets)) {
      Line2D step = Worlds.step(bullet, world.tick - 1);
      if (step.intersects(box)) {
        double heading = Math.atan2(bullet.east, bullet.north);
        world.onFound(step.getX2(), step.getY2(), heading, POWER, true);
      }
      if (step.intersects(box) || world.tick > bullet.tick + 70) {
        bullets.remove(bullet);
      }
    }
    return world.foundBulletCount;
  }
}
