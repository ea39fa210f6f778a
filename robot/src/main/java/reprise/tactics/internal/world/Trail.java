package reprise.tactics.internal.world;

import reprise.physics.Body;

/** Where we were in the latest ticks, which is what an enemy aims and steers by. */
public final class Trail {
  private static final int TICKS = 64;

  private final Body[] bodies = new Body[TICKS];
  private long newestTick = -1;

  /** Starts a round. */
  public Trail() {
    for (int tick = 0; tick < bodies.length; tick++) {
      bodies[tick] = new Body();
    }
  }

  /** Takes a tick. Those that we missed, and those before the first, are held to be like it. */
  public void add(long tick, Body me) {
    long missed = newestTick < 0 ? TICKS : Math.min(TICKS, tick - newestTick);
    newestTick = tick;
    for (int age = 0; age < missed; age++) {
      at(tick - age).copyFrom(me);
    }
  }

  /** Returns us in a tick, or in the nearest one that is kept. */
  public Body at(long tick) {
    long kept = Math.max(newestTick - TICKS + 1, Math.min(newestTick, tick));
    return bodies[(int) Math.floorMod(kept, (long) TICKS)];
  }

  /** Returns the sine of our turn in a tick, which is as good as the turn. */
  public double turnRadians(long tick) {
    Body before = at(tick - 1);
    return at(tick).east() * before.north() - at(tick).north() * before.east();
  }
}
