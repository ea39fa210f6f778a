package reprise.tactics.internal.gun;

import java.util.Arrays;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Finds out whether an enemy drives to our mirror image, and how many ticks late. For each mirror
 * and delay it counts how often a bullet at that image would have hit. It lasts the battle.
 */
final class Mirror {
  /** The mirrors are 1, left for right; 2, top for bottom; and 3, both. */
  private static final int ACROSS = 1;

  private static final int UPRIGHT = 2;
  private static final int MIRRORS = 3;

  private static final int[] DELAYS = {0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30, 35, 40, 50};

  /** An enemy may be this much nearer or further than the image, and still be hit. */
  private static final double DEPTH = 70;

  /** What a rate keeps of its past at each tick. */
  private static final double KEEP = 0.992;

  /** By mirror, and then by delay. */
  private final double[] rates = new double[MIRRORS * DELAYS.length];

  private String name = "";
  private int best;

  /** Takes a scan. A robot that stands has an image that anybody may stand on. */
  void watch(World world, Enemy enemy) {
    if (!enemy.name.equals(name)) {
      name = enemy.name;
      Arrays.fill(rates, 0);
    }
    if (Math.abs(world.me.velocity()) < 1) {
      return;
    }
    double distance = Math.max(1, enemy.distanceFrom(world.me));
    double east = (enemy.body.x() - world.me.x()) / distance;
    double north = (enemy.body.y() - world.me.y()) / distance;
    for (int guess = 0; guess < rates.length; guess++) {
      Body was = world.trail.at(world.tick() - delayTicks(guess));
      double dx = flip(guess, ACROSS, was.x(), world.width()) - enemy.body.x();
      double dy = flip(guess, UPRIGHT, was.y(), world.height()) - enemy.body.y();
      double aside = (dx * north - dy * east) / Physics.HALF_WIDTH;
      double along = (dx * east + dy * north) / DEPTH;
      double miss = aside * aside + along * along;
      rates[guess] += (1 - KEEP) * (1 / (1 + miss * miss) - rates[guess]);
      best = rates[guess] > rates[best] ? guess : best;
    }
  }

  /** How often the best image would have been a hit. */
  double rate() {
    return rates[best];
  }

  int delayTicks() {
    return delayTicks(best);
  }

  /** The image of an x. */
  double x(World world, double x) {
    return flip(best, ACROSS, x, world.width());
  }

  /** The image of a y. */
  double y(World world, double y) {
    return flip(best, UPRIGHT, y, world.height());
  }

  private static int delayTicks(int guess) {
    return DELAYS[guess % DELAYS.length];
  }

  private static double flip(int guess, int axis, double position, double side) {
    return ((1 + guess / DELAYS.length) & axis) == 0 ? position : side - position;
  }
}
