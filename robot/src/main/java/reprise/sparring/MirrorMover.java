package reprise.sparring;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/** Drives to the point across the centre from its enemy, so it is as hard to foretell. */
public final class MirrorMover extends Partner {
  /** Called by the engine. */
  public MirrorMover() {}

  @Override
  void move(World world, Enemy enemy) {
    double x = world.width() - enemy.body.x();
    double y = world.height() - enemy.body.y();
    drive.goTo(world.me, x, y, Math.min(Rules.MAX_VELOCITY, world.me.distanceTo(x, y) / 2));
  }
}
