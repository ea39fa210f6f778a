package reprise.tactics.internal.firepower;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class PowerChoiceTest {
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
    Scene scene = Scene.of(50, 300, 100, 300);
    scene.energy = 2;
    World world = scene.play();
    double power = PowerChoice.inMelee(world, world.enemy(0), 1);
    assertThat(PowerChoice.canSpare(world, power)).isTrue();

    scene.energy -= 0.6;
    scene.play();
    assertThat(PowerChoice.canSpare(world, power)).isFalse();
  }

  private static double power(double ours, double theirs, double confidence, double distance) {
    Scene scene = Scene.of(50, 300, 50 + distance, 300);
    scene.energy = ours;
    World world = scene.scan(0, 50 + distance, 300, 0, 0, theirs).playAt(100);
    return PowerChoice.inMelee(world, world.enemy(0), confidence);
  }
}
