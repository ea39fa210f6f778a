package reprise.tactics.internal.surf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.physics.Wave;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class PredictorTest {
  /** The plain way gives the robot each tick's real order, and sweeps every wave in every tick. */
  @Test
  void playsACourseAsItsOrdersWould() {
    Random random = new Random(1);
    int met = 0;
    for (int i = 0; i < 400; i++) {
      World world = Scene.of(x(random), y(random), x(random), y(random)).world;
      world.me.place(world.me.x(), world.me.y(), 7 * random.nextDouble(), random.nextInt(17) - 8);
      Predictor predictor = amongWaves(world, random);
      Course course = new Course();
      Variations variations = new Variations(random);
      for (int tick = 0; tick < Course.MOST_TICKS; tick += 10) {
        variations.redraw(course.commands, tick, 10);
      }
      predictor.begin(world.enemy(0), null, course.marks[0]);
      Waypoint plain = new Waypoint();
      plain.copyFrom(course.marks[0], 0, predictor.waves, false);

      for (int stage = 0; stage < predictor.waves; stage++) {
        Waypoint fast = predictor.play(course, stage, course.marks[stage]);
        playPlainly(predictor, course, stage, plain, world.tick());

        Wave wave = plain.waves[stage];
        assertThat(new double[] {fast.tick, fast.me.x(), fast.me.y(), fast.me.velocity()})
            .containsExactly(
                new double[] {plain.tick, plain.me.x(), plain.me.y(), plain.me.velocity()},
                within(1e-6));
        assertThat(fast.low <= fast.high).isEqualTo(wave.hasHits());
        if (wave.hasHits()) {
          met++;
          assertThat(new double[] {fast.low, fast.high})
              .containsExactly(new double[] {wave.lowRadians(), wave.highRadians()}, within(1e-6));
        }
      }
    }
    assertThat(met).isGreaterThan(500);
  }

  private static Predictor amongWaves(World world, Random random) {
    EnemyWaves waves = new EnemyWaves(world);
    for (int wave = 0; wave < Course.MOST_WAVES; wave++) {
      Bullet shot = new Bullet();
      shot.set(
          world.tick() - random.nextInt(10),
          x(random),
          y(random),
          0,
          0.1 + 2.9 * random.nextDouble());
      waves.takeOver(shot, world.me);
    }
    Predictor predictor = new Predictor(world);
    predictor.waves = waves.coming(world, 60, predictor.shots);
    return predictor;
  }

  private static void playPlainly(
      Predictor predictor, Course course, int stage, Waypoint at, long now) {
    Drive drive = new Drive();
    while (true) {
      boolean passed = false;
      for (int wave = stage; wave < predictor.waves; wave++) {
        EnemyWave shot = predictor.shots[wave];
        passed |= at.waves[wave].sweep(at.me, shot.moves(now + at.tick)) && wave == stage;
      }
      if (passed || at.tick == Course.MOST_TICKS) {
        return;
      }
      predictor.steer(course, stage, at, drive);
      at.me.step(drive.velocity, drive.turnRadians);
      at.tick++;
    }
  }

  private static double x(Random random) {
    return 18 + 764 * random.nextDouble();
  }

  private static double y(Random random) {
    return 18 + 564 * random.nextDouble();
  }
}
