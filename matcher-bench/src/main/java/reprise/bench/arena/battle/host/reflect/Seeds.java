package reprise.bench.arena.battle.host.reflect;

import java.lang.reflect.Field;
import java.util.Random;
import java.util.SplittableRandom;
import robocode.control.RandomFactory;

/**
 * Makes a battle's chance repeatable. The engine's own {@code RANDOMSEED} does not reach {@code
 * Math.random} from JDK 12 on, and lets one round's bullets decide where the next one starts.
 */
public final class Seeds {
  private final SplittableRandom seeds;

  public Seeds(long seed) {
    seeds = new SplittableRandom(seed);
  }

  /** Undoes any seed that a robot of an earlier battle gave to {@code Utils.getRandom}. */
  public static void forget() {
    RandomFactory.getRandom().setSeed(new SplittableRandom().nextLong());
  }

  /** Comes before the robots are placed. They share this generator, as {@code Utils.getRandom}. */
  public void seedRound() {
    RandomFactory.getRandom().setSeed(seeds.nextLong());
  }

  /** Comes after the engine has calibrated its turn limit, which draws from it. */
  public void seedMathRandom() {
    try {
      Field generator =
          Class.forName("java.lang.Math$RandomNumberGeneratorHolder")
              .getDeclaredField("randomNumberGenerator");
      generator.setAccessible(true);
      ((Random) generator.get(null)).setSeed(seeds.nextLong());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this JDK's Math.random cannot be seeded", e);
    }
  }
}
