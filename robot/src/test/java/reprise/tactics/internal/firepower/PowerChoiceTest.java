package reprise.tactics.internal.firepower;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;

/** The power in a melee. {@link ExpectedScoreTest} has that of a duel. */
class PowerChoiceTest {
  private final MeleePower melee = new MeleePower();

  @Property(seed = "1")
  void noShotDisablesUsOrOverkills(
      @ForAll @DoubleRange(max = 120) double ours,
      @ForAll @DoubleRange(max = 120) double theirs,
      @ForAll @DoubleRange(min = 40, max = 700) double distance) {
    double power = power(scene(3, ours, theirs, distance));

    if (power != 0) {
      assertThat(power).isBetween(0.1, 3.0).isLessThan(ours);
      assertThat(Physics.bulletDamage(power)).isLessThan(Math.max(0.4, theirs) + 0.01);
    }
  }

  @Test
  void firesHardInACrowdAndHoldsItsLastEnergyAtLongRange() {
    assertThat(power(scene(9, 100, 100, 250))).isGreaterThan(2.4);
    assertThat(power(scene(2, 15, 15, 700))).isZero();
    assertThat(power(scene(2, 15, 15, 50))).isPositive();
    assertThat(power(scene(2, 15, 0, 700))).as("at a disabled enemy").isPositive();
  }

  /** A fast gun has many more bullets in the air than a usual one. */
  @ParameterizedTest
  @CsvSource({"14, true", "2, true", "14, false"})
  void firesAtLongRangeOnlyOnceSuchShotsHaveHit(int reloadTicks, boolean hit) {
    Scene scene = scene(2, 15, 15, 700);
    World world = scene.world;
    scene.gunRadians = Math.PI / 2;
    for (int tick = 0; tick < 40 * reloadTicks + 42; tick++) {
      if (hit && tick >= 42 && (tick - 42) % reloadTicks == 0) {
        Bullet bullet = new Bullet();
        bullet.set(world.tick() - 41, 50, 300, Math.PI / 2, 1);
        scene.end(Kind.OURS_HIT_ROBOT, 0, bullet, world.tick() + 1);
      }
      scene.scan(0, 750, 300, 0, 0, 15).scan(1, 750, 310, 0, 0, 15).play();
      if (tick % reloadTicks == 0) {
        power(scene);
        world.onFired(1);
      }
      melee.watch(world);
    }
    scene.play();

    assertThat(power(scene) > 0).isEqualTo(hit);
  }

  @Test
  void aRoundOfMissesDoesNotStopItsFireInTheOpeningCrowd() {
    Scene scene = scene(9, 100, 100, 330);
    for (int shot = 0; shot < 30; shot++) {
      power(scene);
      scene.world.onFired(3);
      melee.watch(scene.world);
      for (int i = 0; i < 9; i++) {
        scene.scan(i, 380, 300 + 10 * i, 0, 0, 100);
      }
      scene.playAt(scene.world.tick() + 16);
    }

    assertThat(power(scene)).isGreaterThan(1);
  }

  @Test
  void savesItsEnergyForTheEnemiesThatItCannotSee() {
    Scene scene = new Scene(Scene.round().setOthers(4), 50, 300);
    scene.energy = 20;
    scene.scan(0, 750, 300, 0, 0, 100).playAt(100);

    assertThat(power(scene)).isZero();
  }

  @Test
  void doesNotWaitForTheInactivityDrainToKillItFirst() {
    Scene scene = scene(2, 15, 20, 700);
    assertThat(power(scene)).isZero();

    scene.energy -= 0.1;
    scene.play();

    assertThat(power(scene)).isPositive();
  }

  @Test
  void aShotIsCalledOffIfWeAreHitBeforeItLeaves() {
    Scene scene = Scene.of(50, 300, 100, 300);
    scene.energy = 2;
    World world = scene.play();
    double power = PowerChoice.plain(world, world.enemy(0));
    assertThat(PowerChoice.canSpare(world, power)).isTrue();

    scene.energy -= 0.6;
    scene.play();
    assertThat(PowerChoice.canSpare(world, power)).isFalse();
  }

  private double power(Scene scene) {
    return PowerChoice.choose(scene.world, scene.world.enemy(0), new ExpectedScore(), melee);
  }

  private static Scene scene(int enemies, double ours, double theirs, double distance) {
    Scene scene = new Scene(Scene.round().setOthers(enemies), 50, 300);
    scene.energy = ours;
    for (int i = 0; i < enemies; i++) {
      scene.scan(i, 50 + distance, 300 + 10 * i, 0, 0, theirs);
    }
    scene.playAt(100);
    return scene;
  }
}
