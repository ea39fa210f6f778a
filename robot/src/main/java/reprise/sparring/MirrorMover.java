package reprise.sparring;

import reprise.robot.world.Enemy;
import robocode.Rules;

/** Drives to the point across the centre from its enemy, so it is as hard to foretell. */
public final class MirrorMover extends Partner {
  /** Called by the engine. */
  public MirrorMover() {}

  @Override
  void move(Enemy enemy) {
    double x = world.width - enemy.body.x();
    double y = world.height - enemy.body.y();
    order.goTo(world.me, x, y, Math.min(Rules.MAX_VELOCITY, world.me.distanceTo(x, y) / 2));
  }
}
