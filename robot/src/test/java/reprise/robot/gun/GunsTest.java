package reprise.robot.gun;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import reprise.physics.Physics;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class GunsTest {
  @Property(seed = "1")
  void noShotDisablesUsOrOverkills(
      @ForAll @DoubleRange(max = 120) double ours,
      @ForAll @DoubleRange(max = 120) double theirs,
      @ForAll @DoubleRange(max = 1) double confidence,
      @ForAll @DoubleRange(min = 40, max = 700) double distance) {
    double power = power(ours, theirs, confidence, distance);

    if (ours < 0.14) {
      assertThat(power).isZero();
    } else if (ours > 0.16) {
      assertThat(power).isBetween(0.1, 3.0).isLessThan(ours);
      assertThat(Physics.bulletDamage(power)).isLessThan(Math.max(0.4, theirs) + 0.01);
    }
  }

  @Test
  void powerRisesWithConfidenceAndFallsWithOurEnergyAndTheEnemysLead() {
    assertThat(power(100, 100, 0.5, 500)).isGreaterThan(power(100, 100, 0.2, 500));
    assertThat(power(100, 100, 0.2, 500)).isGreaterThan(power(100, 100, 0.1, 500));
    assertThat(power(20, 20, 0.2, 500))
        .isLessThan(power(100, 20, 0.2, 500))
        .isGreaterThan(power(20, 80, 0.2, 500));
  }

  @Test
  void aShotIsCalledOffIfWeAreHitBeforeItLeaves() {
    World world = Worlds.of(50, 300, 100, 300);
    world.energy = 2;
    double power = Firepower.inMelee(world, world.enemy(0), 1);
    assertThat(Firepower.canSpare(world, power)).isTrue();

    world.energy -= 0.6;
    assertThat(Firepower.canSpare(world, power)).isFalse();
  }

  @Test
  void aFieldOfOurCopiesSharesOneBoundOnFrames() {
    for (int enemies = 1; enemies <= 45; enemies++) {
      assertThat((enemies + 1) * BattleGun.frames(enemies, 1_000_000))
          .isBetween(1_330_000, 1_400_000);
    }
    assertThat(BattleGun.frames(1, 35)).isBetween(60_000, 120_000);
  }

  @Test
  void eachEnemyKeepsItsOwnMeanConfidenceThroughTheRounds() {
    World world = Worlds.of(400, 300, 100, 100, 200, 100);
    var battle = new BattleGun();
    battle.equip(2, 1);
    var gun = battle.gun();

    battle.onFired(world.enemy(0).name, 2, 1);
    battle.equip(2, 1);

    assertThat(battle.gun()).isSameAs(gun);
    assertThat(battle.confidence(world.enemy(0))).isGreaterThan(battle.confidence(world.enemy(1)));
  }

  private static double power(double ours, double theirs, double confidence, double distance) {
    World world = Worlds.of(50, 300, 50 + distance, 300);
    world.energy = ours;
    world.enemy(0).energy = theirs;
    return Firepower.inMelee(world, world.enemy(0), confidence);
  }
}
