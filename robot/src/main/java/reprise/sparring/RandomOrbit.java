package reprise.sparring;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/** Circles the enemy, and reverses at random: about once while a bullet flies. */
public final class RandomOrbit extends Partner {
  private int side = 1;

  /** Called by the engine. */
  public RandomOrbit() {}

  @Override
  void move(World world, Enemy enemy) {
    if (random.nextDouble() * enemy.distanceFrom(world.me) < 10) {
      side = -side;
    }
    circle(world, enemy, side, Rules.MAX_VELOCITY);
  }
}
