package reprise.robot.move.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.budget.WorkBound;
import reprise.robot.move.danger.DangerModel;
import reprise.robot.move.danger.DangerWeights;
import reprise.robot.steer.Order;
import reprise.robot.world.Enemy;
import reprise.robot.world.Plan;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

/** The surfer's geometry against bullets flown one by one. Battles test it in the engine. */
class SurferTest {
  private static final double POWER = 2;
  private static final double SPEED = 14;
  private static final int RELOAD_TICKS = 14;

  private final World world = Worlds.of(150, 150, 500, 400);
  private final Enemy enemy = world.enemy(0);
  private final DangerModel model = new DangerModel(new DangerWeights());
  private final WorkBound bound = new WorkBound(Surfer.STEPS);
  private final Surfer surfer = new Surfer(world, model, bound, Surfer.NO_DEADLINE, new Random(1));
  private final Order order = new Order();
  private int mostSteps;

  /** The gun leads by this share of our lateral velocity: head-on, linear, and two that are new. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 1, 0.5, -0.6})
  void learnsToDodgeAGunWithAFixedLead(double lead) {
    hits(lead, 100);

    // A robot that moved at random would take about 25 of these.
    assertThat(hits(lead, 200)).isLessThan(6);
  }

  @Test
  void playsFewerStepsAfterSkippedTurns() {
    hits(1, 30);
    int usual = mostSteps;
    for (int skip = 0; skip < 3; skip++) {
      bound.onSkippedTurn();
    }
    mostSteps = 0;
    hits(1, 30);

    assertThat(usual).isBetween(Surfer.STEPS, Surfer.STEPS + 900);
    assertThat(mostSteps).isLessThan(usual / 2);
  }

  @Test
  void staysAwayFromARammer() {
    int touching = 0;
    for (int tick = 1; tick < 1000; tick++) {
      world.advanceTo(tick);
      double heading = enemy.bearingRadiansFrom(world.me) + Math.PI;
      double x = enemy.body.x() + 6 * Math.sin(heading);
      enemy.scan(tick, x, enemy.body.y() + 6 * Math.cos(heading), heading, 6, 100);
      surfer.watch(enemy);
      surfer.move(enemy, order);
      world.me.step(order.velocity, order.turnRadians);
      touching += enemy.distanceFrom(world.me) < 40 ? 1 : 0;
    }

    assertThat(touching).isZero();
  }

  @Test
  void aNewRoundKnowsNothingOfTheLastOnesChase() {
    for (int tick = 1; tick < 60; tick++) {
      world.advanceTo(tick);
      enemy.scan(tick, 300, 150, -Math.PI / 2, 8, 100);
      surfer.watch(enemy);
    }
    World next = Worlds.of(150, 150, 300, 150);

    assertThat(surfer.isRamming(enemy)).isTrue();
    assertThat(
            new Surfer(next, model, bound, Surfer.NO_DEADLINE, new Random(1))
                .isRamming(next.enemy(0)))
        .isFalse();
  }

  @Test
  void dodgesTheLastBulletOfAnEnemyThatDiedWhileWeStoodBehindTheShield() {
    for (int tick = 1; tick <= 40; tick++) {
      world.advanceTo(tick);
      enemy.scan(tick, 500, 400, 0, 0, tick < 40 ? 100 : 100 - POWER);
      surfer.watch(enemy);
    }
    world.bury(enemy.name);
    world.others = 0;
    double furthest = 0;
    for (int tick = 41; tick < 70; tick++) {
      world.advanceTo(tick);
      surfer.watch(null);
      surfer.move(null, order);
      world.me.step(order.velocity, order.turnRadians);
      furthest = Math.max(furthest, world.me.distanceTo(150, 150));
    }

    assertThat(furthest).isGreaterThan(18);
  }

  @Test
  void someHeadingCastsAShadowThatIsWorthHavingAndOneAwayFromTheEnemyDoesNot() {
    hits(1, 6);
    double bearing = enemy.bearingRadiansFrom(world.me);
    double most = 0;
    for (double offset = -0.6; offset < 0.6; offset += 0.02) {
      most = Math.max(most, surfer.cover().saving(world.me, bearing + offset, 1));
    }

    assertThat(most).isPositive();
    assertThat(surfer.cover().saving(world.me, bearing + Math.PI, 1)).isZero();
  }

  @Test
  void keepsAnAppointmentOnItsPlanWhileItDodges() {
    hits(1, 6);
    double[] xs = new double[Plan.TICKS + 1];
    double[] ys = new double[Plan.TICKS + 1];
    for (int shot = 0; shot < 20; shot++) {
      assertThat(surfer.plan().trace(xs, ys)).isTrue();
      surfer.plan().keep(world.tick + 3 * RELOAD_TICKS, xs[3 * RELOAD_TICKS], ys[3 * RELOAD_TICKS]);

      hits(1, 3);

      assertThat(world.me.distanceTo(xs[3 * RELOAD_TICKS], ys[3 * RELOAD_TICKS])).isLessThan(18);
    }
  }

  @Test
  void paintsTheCourse() {
    hits(1, 6);
    var image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);

    surfer.paint(image.createGraphics());

    assertThat(image.getRGB(0, 0, 800, 600, null, 0, 800)).contains(Color.GREEN.getRGB());
  }

  /** Plays until the enemy, which stands still, has fired this often. */
  private int hits(double lead, int shots) {
    List<TrackedBullet> bullets = new ArrayList<>();
    int hits = 0;
    double aimed = 0;
    for (int played = 0; played < shots * RELOAD_TICKS; played++) {
      boolean fires = played % RELOAD_TICKS == RELOAD_TICKS - 1;
      if (fires) {
        bullets.add(new TrackedBullet());
        bullets.get(bullets.size() - 1).set(world.tick, 500, 400, aimed, POWER);
      }
      double bearing = enemy.bearingRadiansFrom(world.me) + Math.PI;
      double lateral = world.me.velocity() * Math.sin(world.headingRadians - bearing);
      aimed = bearing + lead * Math.asin(lateral / SPEED);
      var box = new Rectangle2D.Double(world.me.x() - 18, world.me.y() - 18, 36, 36);
      world.advanceTo(world.tick + 1);
      for (TrackedBullet bullet : List.copyOf(bullets)) {
        Line2D step = Worlds.step(bullet, world.tick - 1);
        if (step.intersects(box)) {
          hits++;
          world.onFound(
              step.getX2(), step.getY2(), Math.atan2(bullet.east, bullet.north), POWER, true);
        }
        if (step.intersects(box) || world.tick > bullet.tick + 70) {
          bullets.remove(bullet);
        }
      }
      world.me.step(order.velocity, order.turnRadians);
      world.headingRadians = world.me.headingRadians();
      enemy.scan(world.tick, 500, 400, 0, 0, enemy.energy - (fires ? POWER : 0));
      surfer.watch(enemy);
      surfer.move(enemy, order);
      mostSteps = Math.max(mostSteps, surfer.steps());
    }
    return hits;
  }
}
