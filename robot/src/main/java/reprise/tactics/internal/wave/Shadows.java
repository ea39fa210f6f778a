package reprise.tactics.internal.wave;

import reprise.physics.Wave;
import reprise.tactics.internal.world.Bullet;

/**
 * The bullet shadows on one wave: the offsets at which a bullet of ours would shoot its bullet
 * down.
 *
 * <p>The engine moves the bullets one by one, in a random order, and tests each against the others'
 * latest steps. So two steps of one turn that cross always collide. A step that crosses the other
 * bullet's step of the turn before collides if it is made first, which is half of the time.
 *
 * <p>The offsets are cut into pieces, each with its exact edges and the chance of getting through.
 */
public final class Shadows {
  /** Two bullets that close in on each other slower than this never meet in a duel. */
  private static final int MOST_TICKS = 150;

  /** A bullet makes about six. Shadows beyond these are left out, which errs on the safe side. */
  private static final int MOST_PIECES = 48;

  /** Piece i lies between edges i and i + 1. */
  private final double[] edges = new double[MOST_PIECES + 1];

  private final double[] light = new double[MOST_PIECES];
  private int pieces;

  /** Starts with none. */
  public Shadows() {
    clear();
  }

  /** Returns the chance that a bullet at an offset is not shot down. */
  public double lightAt(double offset) {
    int piece = 0;
    while (edges[piece + 1] < offset) {
      piece++;
    }
    return light[piece];
  }

  /** Returns how much of a wave's chance between two offsets these further shadows would take. */
  public double saving(EnemyWave shot, double low, double high) {
    double chance = 0;
    for (int piece = 1; piece < pieces - 1 && edges[piece] < high; piece++) {
      if (edges[piece + 1] > low && light[piece] < 1) {
        chance +=
            (1 - light[piece])
                * shot.chanceBetween(Math.max(low, edges[piece]), Math.min(high, edges[piece + 1]));
      }
    }
    return chance;
  }

  /** The chance of a bullet between two offsets that is not shot down. */
  double unshaded(DangerBins danger, double low, double high) {
    double chance = 0;
    for (int piece = 0; piece < pieces && edges[piece] < high; piece++) {
      if (edges[piece + 1] > low) {
        chance +=
            light[piece]
                * danger.between(Math.max(low, edges[piece]), Math.min(high, edges[piece + 1]));
      }
    }
    return chance;
  }

  /** Forgets them all. */
  public void clear() {
    pieces = 1;
    edges[0] = Double.NEGATIVE_INFINITY;
    edges[1] = Double.POSITIVE_INFINITY;
    light[0] = 1;
  }

  /** Adds the shadows of one of our bullets on a wave whose shot was ordered in a tick. */
  public void cast(Bullet bullet, Wave wave, long waveTick) {
    double speed = bullet.speed();
    // Distances along the bullet's line, which comes nearest to the wave's origin at `closest`.
    double closest = (wave.x() - bullet.x) * bullet.east + (wave.y() - bullet.y) * bullet.north;
    double aside = (wave.x() - bullet.x) * bullet.north - (wave.y() - bullet.y) * bullet.east;
    long first = Math.max(bullet.tick, waveTick - 1);
    for (long tick = first; tick < Math.min(first + MOST_TICKS, bullet.lastTick); tick++) {
      double from = (tick - bullet.tick) * speed;
      double left = Math.max(0, closest - from - speed);
      double front = (tick + 2 - waveTick) * wave.speed();
      if (from >= closest) {
        break;
      }
      if (left * left + aside * aside > front * front) {
        continue;
      }
      // The wave's steps of the turn before this one of ours, of the same turn, and of the next.
      for (long step = Math.max(waveTick, tick - 1); step <= tick + 1; step++) {
        double near = (step - waveTick) * wave.speed();
        double start = Math.max(from, closest - halfChord(near + wave.speed(), aside));
        double end = Math.min(from + speed, closest - halfChord(near, aside));
        if (start < end) {
          double one = offset(wave, bullet, start);
          double other = offset(wave, bullet, end);
          dim(Math.min(one, other), Math.max(one, other), step == tick ? 0 : 0.5);
        }
      }
      if (closest - from
          < halfChord(Math.max(0, tick - 1 - waveTick) * wave.speed(), aside) - speed) {
        break;
      }
    }
  }

  private void dim(double low, double high, double share) {
    if (pieces + 2 <= MOST_PIECES) {
      int from = cut(low);
      int to = cut(high);
      for (int piece = from; piece < to; piece++) {
        light[piece] *= share;
      }
    }
  }

  /** Makes an offset an edge, and returns which. */
  private int cut(double offset) {
    int edge = 1;
    while (edges[edge] < offset) {
      edge++;
    }
    if (edges[edge] > offset) {
      System.arraycopy(edges, edge, edges, edge + 1, pieces + 1 - edge);
      System.arraycopy(light, edge - 1, light, edge, pieces + 1 - edge);
      edges[edge] = offset;
      pieces++;
    }
    return edge;
  }

  private static double halfChord(double radius, double aside) {
    return Math.sqrt(Math.max(0, radius * radius - aside * aside));
  }

  private static double offset(Wave wave, Bullet bullet, double flown) {
    return wave.offsetRadians(bullet.x + flown * bullet.east, bullet.y + flown * bullet.north);
  }
}
