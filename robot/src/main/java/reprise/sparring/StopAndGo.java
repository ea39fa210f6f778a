package reprise.sparring;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/** Stands still while the enemy aims, and moves its own width when the enemy fires. */
public final class StopAndGo extends Partner {
  /** Seven ticks of speeding up and three of braking cover 37 units. */
  private static final int GO_TICKS = 7;

  private long stopTick;

  /** Called by the engine. */
  public StopAndGo() {}

  @Override
  void move(World world, Enemy enemy) {
    if (enemy.firedPower() > 0 && enemy.tick() == world.tick()) {
      stopTick = world.tick() + GO_TICKS;
    }
    circle(world, enemy, 1, world.tick() < stopTick ? Rules.MAX_VELOCITY : 0);
  }
}
