package reprise.tactics.internal.melee;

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
import reprise.gun.Platform;
import reprise.physics.Body;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.OwnBullets;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Round;
import reprise.turn.Turn;

/** The melee movement against bullets flown one by one. Battles test it in the engine. */
class MinimumRiskTest {
  private static final double POWER = 2;
  private static final double SPEED = 14;
  private static final int RELOAD_TICKS = 14;

  /** Each is nearer to us than to the other, wherever we go between them. */
  private final Scene scene = Scene.of(400, 300, 30, 30, 770, 570);

  private final World world = scene.world;

  private final MinimumRisk movement = movement(world, MinimumRisk.STEPS);
  private final Drive drive = new Drive();
  private final double[] spent = new double[2];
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
  @ValueSource(ints = {1, MinimumRisk.STEPS})
  void leavesACrowdEvenWithNoWorkToSearch(int steps) {
    World crowd = Scene.of(400, 300, 450, 300, 400, 380, 330, 330).world;
    MinimumRisk leaving = movement(crowd, steps);

    for (int tick = 0; tick < 200; tick++) {
      leaving.watch();
      leaving.move(drive);
      crowd.me.step(drive.velocity, drive.turnRadians);
    }

    assertThat(crowd.me.distanceTo(400, 330)).isGreaterThan(250);
  }

  @ParameterizedTest
  @ValueSource(doubles = {200, 1150})
  void keepsTheNearestEnemyInRangeOnALargeField(double startDistance) {
    Round round = new Round(Platform.CLASSIC, 5000, 5000).setOthers(2);
    World large = new Scene(round, 2500 + startDistance, 2500, 2500, 2500, 2000, 2500).world;
    MinimumRisk fighting = movement(large, MinimumRisk.STEPS);

    for (int tick = 0; tick < 600; tick++) {
      fighting.watch();
      fighting.move(drive);
      large.me.step(drive.velocity, drive.turnRadians);
    }

    assertThat(large.enemy(0).distanceFrom(large.me)).isBetween(500.0, 900.0);
  }

  @Test
  void keepsOutOfTheSentriesBorder() {
    scene.sentryBorder = 100;
    for (int shot = 0; shot < 100; shot++) {
      hits(1, 1);
      assertThat(world.me.wallDistance()).isGreaterThan(100);
    }
  }

  @Test
  void stopsSearchingWhenItsStepsAreSpent() {
    MinimumRisk bounded = movement(world, 300);
    for (MinimumRisk each : List.of(movement, bounded)) {
      each.watch();
      each.move(drive);
    }

    assertThat(bounded.steps()).isBetween(300, 600);
    assertThat(movement.steps()).isGreaterThan(800);
  }

  @Test
  void dodgesEveryBulletThatATeammateReports() {
    Scene team = new Scene(Scene.round().setOthers(2, "mate"), 400, 300, 770, 570);
    World ours = team.world;
    MinimumRisk dodging = movement(ours, MinimumRisk.STEPS);
    var box = new Rectangle2D.Double();
    int hits = 0;
    for (int tick = 0; tick < 1500; tick++) {
      Turn mate = new Turn(ours.tick()).setBody(30, 570, 0, 0, 100);
      mate.setGun(Math.atan2(ours.me.x() - 30, ours.me.y() - 570), 0);
      ours.me.step(drive.velocity, drive.turnRadians);
      team.scan(0, 770, 570, 0, 0, 100).report("mate", mate, tick % 14 == 0 ? POWER : 0).play();
      dodging.watch();
      dodging.move(drive);
      box.setRect(ours.me.x() - 18, ours.me.y() - 18, 36, 36);
      OwnBullets bullets = ours.team.members().get(0).bullets;
      for (int i = 0; i < bullets.size(); i++) {
        hits += Scene.step(bullets.get(i), ours.tick()).intersects(box) ? 1 : 0;
      }
    }

    assertThat(hits).isZero();
  }

  @Test
  void neverPushesAtARobotThatBlocksTheWayOutOfACorner() {
    var random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      World corner = Scene.of(32, 33, 69, 20 + 40 * random.nextDouble(), 700, 500).world;
      corner.me.place(32, 33, 2 * Math.PI * random.nextDouble(), 0);
      MinimumRisk leaving = movement(corner, MinimumRisk.STEPS);
      Body robot = corner.enemy(0).body;
      for (int tick = 0; tick < 40; tick++) {
        leaving.watch();
        leaving.move(drive);
        corner.me.step(drive.velocity, drive.turnRadians);

        assertThat(
                Math.max(Math.abs(corner.me.x() - robot.x()), Math.abs(corner.me.y() - robot.y())))
            .isGreaterThanOrEqualTo(36);
      }
    }
  }

  private static MinimumRisk movement(World world, int steps) {
    return new MinimumRisk(world, new EnemyAims(), new WorkBound(steps), new Random(1));
  }

  /** Plays until each enemy, which stands still, has fired this often. */
  private int hits(double lead, int shots) {
    List<Bullet> bullets = new ArrayList<>();
    double[] aimed = new double[2];
    int hits = 0;
    for (int played = 0; played < shots * RELOAD_TICKS; played++) {
      for (int i = 0; i < 2; i++) {
        Enemy enemy = world.enemy(i);
        if (played % RELOAD_TICKS == 1 + 5 * i) {
          bullets.add(new Bullet());
          bullets
              .get(bullets.size() - 1)
              .set(world.tick(), enemy.body.x(), enemy.body.y(), aimed[i], POWER);
          spent[i] += POWER;
        }
        double bearing = enemy.bearingRadiansFrom(world.me) + Math.PI;
        double lateral = world.me.velocity() * Math.sin(world.me.headingRadians() - bearing);
        aimed[i] = bearing + lead * Math.asin(lateral / SPEED);
      }
      hits += fly(bullets);
      crashes += world.me.step(drive.velocity, drive.turnRadians) ? 1 : 0;
      for (int i = 0; i < 2; i++) {
        Enemy enemy = world.enemy(i);
        if (played % 4 == 2 * i) {
          scene.scan(i, enemy.body.x(), enemy.body.y(), 0, 0, 10_000 - spent[i]);
        }
      }
      scene.play();
      movement.watch();
      movement.move(drive);
    }
    return hits;
  }

  /** Moves on by a tick, and returns the hits. */
  private int fly(List<Bullet> bullets) {
    int hits = 0;
    var box = new Rectangle2D.Double(world.me.x() - 18, world.me.y() - 18, 36, 36);
    for (Bullet bullet : List.copyOf(bullets)) {
      Line2D step = Scene.step(bullet, world.tick());
      if (step.intersects(box)) {
        int shooter = bullet.x < 400 ? 0 : 1;
        hits++;
        spent[shooter] -= 3 * POWER;
        scene.end(Kind.THEIRS_HIT_US, shooter, bullet, world.tick() + 1);
      }
      if (step.intersects(box) || world.tick() > bullet.tick + 70) {
        bullets.remove(bullet);
      }
    }
    return hits;
  }
}
