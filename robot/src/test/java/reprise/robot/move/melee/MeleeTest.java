package reprise.robot.move.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.robot.steer.Order;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class MeleeTest {
  @Test
  void dodgingTakesThePointThatEscapesANearEnemyAndIgnoresAFarOne() {
    // The point due north is 190 from the near enemy, so the published version would drop it.
    assertThat(Dodging.best(Worlds.of(400, 300, 400, 160, 400, 580))).isZero();
  }

  @Test
  void dodgingHasAnAnswerWhenNobodyIsNear() {
    assertThat(Dodging.best(Worlds.of(400, 200, 400, 580))).isEqualTo(Dodging.POINTS / 2);
  }

  @Test
  void dodgingDropsThePointsAtAnEdge() {
    World world = Worlds.of(400, 40, 400, 150);

    assertThat(Dodging.y(world.me, Dodging.best(world), Dodging.RADIUS)).isBetween(20.0, 40.0);
  }

  @Test
  void riskGrowsWithNearnessAndEnergy() {
    World world = Worlds.of(400, 100, 150, 100, 650, 100);
    assertThat(risk(world, 300, 100)).isGreaterThan(risk(world, 350, 100));
    assertThat(risk(world, 350, 100)).isCloseTo(risk(world, 450, 100), within(1e-12));

    world.enemy(0).energy = 10;
    assertThat(risk(world, 350, 100)).isLessThan(risk(world, 450, 100));
  }

  @Test
  void theCentreAndTheCornersAreRisky() {
    World world = Worlds.of(200, 200, 780, 580, 780, 540);

    assertThat(risk(world, 400, 300)).isGreaterThan(5 * risk(world, 300, 400));
    assertThat(risk(world, 25, 25)).isGreaterThan(risk(world, 100, 100));
  }

  @Test
  void beingAnEnemysNearestIsRiskierThanTwoEnemiesWhoHaveEachOther() {
    World lone = Worlds.of(100, 100, 300, 100, 780, 580);
    World pair = Worlds.of(100, 100, 300, 100, 340, 100);

    assertThat(risk(lone, 100, 150)).isGreaterThan(risk(pair, 100, 150));
  }

  @Test
  void leavesACrowdKeepsMovingAndStaysOffTheWalls() {
    World world = Worlds.of(400, 300, 450, 300, 400, 380, 330, 330);
    var movement = new MinimumRisk(new EnemyAims(), new Random(1));
    var order = new Order();
    double travelled = 0;
    int crashes = 0;

    for (int tick = 0; tick < 1000; tick++) {
      movement.move(world, order);
      crashes += world.me.step(order.velocity, order.turnRadians) ? 1 : 0;
      travelled += Math.abs(world.me.velocity());
    }

    assertThat(world.me.distanceTo(400, 330)).isGreaterThan(250);
    assertThat(travelled).isGreaterThan(3000);
    assertThat(crashes).isLessThan(10);
  }

  @Test
  void aShotFromTheNearestEnemyMakesItsLineOfFireDangerous() {
    World world = Worlds.of(100, 300, 400, 300, 780, 580);
    var waves = new MeleeWaves(new EnemyAims());
    world.advanceTo(1);
    waves.update(world);
    assertThat(waves.damageOnWayTo(world, 50, 300)).isZero();

    world.advanceTo(2);
    world.enemy(0).scan(2, 400, 300, 0, 0, 98);
    waves.update(world);

    assertThat(waves.damageOnWayTo(world, 101, 300))
        .isGreaterThan(20 * waves.damageOnWayTo(world, 100, 400));
  }

  private static double risk(World world, double x, double y) {
    var risk = new Risk();
    risk.prepare(world);
    return risk.at(world, x, y);
  }
}
