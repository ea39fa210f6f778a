package reprise.tactics.internal.surf;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.budget.WorkBound;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.DangerModels;
import reprise.tactics.internal.danger.DangerWeights;
import reprise.tactics.internal.danger.SimulatedGuns;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.Sketch;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Round;

/** The surfer's geometry against bullets flown one by one. Battles test it in the engine. */
class SurferTest {
  private static final double POWER = 2;
  private static final double SPEED = 14;
  private static final int RELOAD_TICKS = 14;

  private final Scene scene = Scene.of(150, 150, 500, 400);
  private final World world = scene.world;
  private final Enemy enemy = world.enemy(0);
  private final DangerModels model = new DangerModels(2, 30_000);
  private final WorkBound bound = new WorkBound(Surfer.STEPS);
  private final Surfer surfer = new Surfer(world, model, bound, new Random(1));
  private final Drive drive = new Drive();
  private int mostSteps;

  SurferTest() {
    scene.scan(0, 500, 400, 0, 0, 10_000).play();
  }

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
      double heading = enemy.bearingRadiansFrom(world.me) + Math.PI;
      double x = enemy.body.x() + 6 * Math.sin(heading);
      scene.scan(0, x, enemy.body.y() + 6 * Math.cos(heading), heading, 6, 100).play();
      surfer.watch(enemy);
      surfer.move(enemy, drive);
      world.me.step(drive.velocity, drive.turnRadians);
      touching += enemy.distanceFrom(world.me) < 40 ? 1 : 0;
    }

    assertThat(touching).isZero();
  }

  @Test
  void steersRoundATeammateOnItsWay() {
    for (int seed = 0; seed < 5; seed++) {
      Round round = Scene.round().setOthers(2, Scene.name(1));
      var team = new Scene(round, 400, 300, 400, 100, 400, 380);
      var leaving = new Surfer(team.world, model, bound, new Random(seed));
      for (int tick = 1; tick < 60; tick++) {
        team.scan(0, 400, 100, 0, 0, 100).scan(1, 400, 380, 0, 0, 100).play();
        leaving.watch(team.world.duellist());
        leaving.move(team.world.duellist(), drive);
        team.world.me.step(drive.velocity, drive.turnRadians);

        assertThat(team.world.rules.touch(team.world.me.x() - 400, team.world.me.y() - 380))
            .isFalse();
      }
    }
  }

  @Test
  void aNewRoundKnowsNothingOfTheLastOnesChase() {
    for (int tick = 1; tick < 60; tick++) {
      scene.scan(0, 300, 150, -Math.PI / 2, 8, 100).play();
      surfer.watch(enemy);
    }
    World next = Scene.of(150, 150, 300, 150).world;

    assertThat(surfer.isRamming(enemy)).isTrue();
    assertThat(new Surfer(next, model, bound, new Random(1)).isRamming(next.enemy(0))).isFalse();
  }

  @Test
  void dodgesTheLastBulletOfAnEnemyThatDiedWhileWeStoodBehindTheShield() {
    for (int tick = 1; tick <= 40; tick++) {
      scene.scan(0, 500, 400, 0, 0, tick < 40 ? 100 : 100 - POWER).play();
      surfer.watch(enemy);
    }
    scene.kill(0);
    double furthest = 0;
    for (int tick = 41; tick < 70; tick++) {
      scene.play();
      surfer.watch(null);
      surfer.move(null, drive);
      world.me.step(drive.velocity, drive.turnRadians);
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
      most = Math.max(most, surfer.shadows().saving(world.me, bearing + offset, 1));
    }

    assertThat(most).isPositive();
    assertThat(surfer.shadows().saving(world.me, bearing + Math.PI, 1)).isZero();
  }

  @Test
  void keepsAPlaceOnItsPlanWhileItDodges() {
    hits(1, 6);
    double[] xs = new double[PlannedPath.TICKS + 1];
    double[] ys = new double[PlannedPath.TICKS + 1];
    int kept = 0;
    for (int shot = 0; shot < 40; shot++) {
      assertThat(surfer.path().trace(xs, ys)).isTrue();
      surfer
          .path()
          .keep(world.tick() + 3 * RELOAD_TICKS, xs[3 * RELOAD_TICKS], ys[3 * RELOAD_TICKS]);

      hits(1, 3);

      kept += world.me.distanceTo(xs[3 * RELOAD_TICKS], ys[3 * RELOAD_TICKS]) < 18 ? 1 : 0;
    }

    // A later wave makes about one place in fifty too dangerous to keep.
    assertThat(kept).isGreaterThan(35);
  }

  @Test
  void paintsTheCourse() {
    hits(1, 6);
    var sketch = new Sketch();
    surfer.paint(sketch);

    assertThat(sketch.colors()).contains(Paint.GREEN);
  }

  @Test
  void keepsOutOfTheSentriesBorder() {
    scene.sentryBorder = 100;
    for (int shot = 0; shot < 150; shot++) {
      hits(1, 1);
      assertThat(world.me.wallDistance()).isGreaterThan(100);
    }
  }

  @Test
  void whatOneEnemyTaughtIsNotUsedAgainstTheNext() {
    hits(1, 100);
    double fresh = new DangerModel(new DangerWeights(), 100).share(SimulatedGuns.SHORT_LINEAR);

    assertThat(model.of(Scene.name(0)).share(SimulatedGuns.SHORT_LINEAR)).isNotEqualTo(fresh);
    assertThat(model.of(Scene.name(1)).share(SimulatedGuns.SHORT_LINEAR)).isEqualTo(fresh);
  }

  /** Plays until the enemy, which stands still, has fired this often. */
  private int hits(double lead, int shots) {
    List<Bullet> bullets = new ArrayList<>();
    int hits = 0;
    double aimed = 0;
    for (int played = 0; played < shots * RELOAD_TICKS; played++) {
      boolean fires = played % RELOAD_TICKS == RELOAD_TICKS - 1;
      if (fires) {
        bullets.add(new Bullet());
        bullets.get(bullets.size() - 1).set(world.tick(), 500, 400, aimed, POWER);
      }
      double bearing = enemy.bearingRadiansFrom(world.me) + Math.PI;
      double lateral = world.me.velocity() * Math.sin(world.headingRadians() - bearing);
      aimed = bearing + lead * Math.asin(lateral / SPEED);
      var box = new Rectangle2D.Double(world.me.x() - 18, world.me.y() - 18, 36, 36);
      double energy = enemy.energy() - (fires ? POWER : 0);
      for (Bullet bullet : List.copyOf(bullets)) {
        Line2D step = Scene.step(bullet, world.tick());
        if (step.intersects(box)) {
          hits++;
          energy += 3 * POWER;
          scene.end(Kind.THEIRS_HIT_US, 0, bullet, world.tick() + 1);
        }
        if (step.intersects(box) || world.tick() > bullet.tick + 70) {
          bullets.remove(bullet);
        }
      }
      world.me.step(drive.velocity, drive.turnRadians);
      scene.scan(0, 500, 400, 0, 0, energy).play();
      surfer.watch(enemy);
      surfer.move(enemy, drive);
      mostSteps = Math.max(mostSteps, surfer.steps());
    }
    return hits;
  }
}
