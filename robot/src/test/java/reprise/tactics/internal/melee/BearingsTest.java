package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class BearingsTest {
  @Test
  void theLoopOverEdgesSumsWhatEachGuessHoldsBetweenThem() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      Scene scene = Scene.of(100, 300, 700, 300, 200, 100 + 400 * random.nextDouble());
      World world = scene.world;
      world.me.place(100, 300, 7 * random.nextDouble(), random.nextInt(17) - 8);
      scene.scan(0, 700, 300, 0, 0, 100).playAt(30);
      scene.scan(0, 700, 300, 0, 0, 98).play();
      MeleeWave wave = new MeleeWave(world.rules);
      wave.fire(world, world.enemy(0), new EnemyAim(null));
      Bearings bearings = new Bearings();
      bearings.guess(wave, world, world.enemy(0));
      double[] rates = random.doubles(Bearings.GUESSES).toArray();
      float[] edges = {-random.nextFloat(), random.nextFloat()};

      float[] sums = new float[2];
      bearings.upTo(edges, rates, sums);

      double[] shares = new double[Bearings.GUESSES];
      bearings.between(edges[0], edges[1], shares);
      double plain = 0;
      for (int guess = 0; guess < shares.length; guess++) {
        plain += rates[guess] * shares[guess];
      }
      assertThat((double) (sums[1] - sums[0])).isPositive().isCloseTo(plain, within(1e-4));
    }
  }
}
