package reprise.tactics.internal.surf;

import java.util.Arrays;
import reprise.physics.Body;

/**
 * The places that the gun has asked us to be at, each in its tick, and the cost of missing them.
 */
final class PlannedPlaces {
  /** The chance of being hit that a hit of ours is worth: it spares us the enemy's later shots. */
  private static final double WORTH = 0.2;

  /** This far from the place, half of that is lost. */
  private static final double REACH = 18;

  /** By tick, round and round. */
  private static final int SLOTS = 128;

  private final long[] ticks = new long[SLOTS];
  private final double[] xs = new double[SLOTS];
  private final double[] ys = new double[SLOTS];
  private long lastTick = -1;

  PlannedPlaces() {
    Arrays.fill(ticks, -1);
  }

  void add(long tick, double x, double y) {
    int slot = slot(tick);
    ticks[slot] = tick;
    xs[slot] = x;
    ys[slot] = y;
    lastTick = Math.max(lastTick, tick);
  }

  /** The tick of the last one. */
  long lastTick() {
    return lastTick;
  }

  /** What it costs to be somewhere in a tick. */
  double danger(long tick, Body me) {
    int slot = slot(tick);
    if (ticks[slot] != tick) {
      return 0;
    }
    double miss = me.distanceTo(xs[slot], ys[slot]) / REACH;
    return WORTH * miss * miss / (1 + miss * miss);
  }

  private static int slot(long tick) {
    return (int) tick & (SLOTS - 1);
  }
}
