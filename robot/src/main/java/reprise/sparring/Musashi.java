package reprise.sparring;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/**
 * The Musashi Trick. Circling one way dodges every head-on shot. Once a shot hits that cannot have
 * been head-on, it reverses at random for the rest of the battle.
 */
public final class Musashi extends Partner {
  /** Nearer than this, or sooner after the start, a head-on shot can hit too. */
  private static final double SAFE_DISTANCE = 250;

  private static final int SAFE_TICKS = 80;

  private static boolean foundOut;

  private int side = 1;

  /** Called by the engine. */
  public Musashi() {}

  @Override
  void move(World world, Enemy enemy) {
    double distance = enemy.distanceFrom(world.me);
    if (!world.foundBullets().isEmpty() && distance > SAFE_DISTANCE && world.tick() > SAFE_TICKS) {
      giveUpTheTrick();
    }
    if (foundOut && random.nextDouble() * distance < 10) {
      side = -side;
    }
    circle(world, enemy, side, Rules.MAX_VELOCITY);
  }

  private static void giveUpTheTrick() {
    foundOut = true;
  }
}
