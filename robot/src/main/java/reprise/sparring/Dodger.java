package reprise.sparring;

import reprise.tactics.internal.melee.Dodging;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import robocode.Rules;

/** Enemy Dodging alone: in every tick it heads for the best of 18 points around it. */
public final class Dodger extends Partner {
  /** Called by the engine. */
  public Dodger() {}

  @Override
  void move(World world, Enemy enemy) {
    int point = Dodging.best(world);
    if (point >= 0) {
      double x = Dodging.x(world.me, point, Dodging.RADIUS);
      double y = Dodging.y(world.me, point, Dodging.RADIUS);
      drive.goTo(world.me, x, y, Rules.MAX_VELOCITY);
    }
  }
}
