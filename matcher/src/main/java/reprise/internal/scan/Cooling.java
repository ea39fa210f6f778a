package reprise.internal.scan;

import reprise.physics.Physics;

/**
 * Tells when a robot that aims after every scan cannot yet fire, from the power of its last shot.
 * The cooling rate is the engine's default until two shots come closer together than that allows.
 */
public final class Cooling {
  private static final double DEFAULT_RATE = 0.1;

  /** The aim that fires counts, and so does the one before, which turns the gun most of the way. */
  private static final int AIMS_THAT_COUNT = 2;

  private static final double ROUNDING = 1e-6;

  private double rate = DEFAULT_RATE;

  /** That of this round's last shot, or 0. */
  private double heat;

  private long shotTick;
  private long aimedTick;
  private long scanTick;

  /** When the newest aim would be fired, which shows the time even if the scans are late. */
  private long orderTick = Long.MIN_VALUE;

  private boolean aimsAlways;

  /** Forgets the last shot. */
  public void newRound() {
    heat = 0;
    orderTick = Long.MIN_VALUE;
  }

  /** Notes the tick of the newest scan. A turn may bring several, with one aim after them all. */
  public void onScan(long tick) {
    aimsAlways &=
        tick == scanTick || (tick > scanTick && (aimedTick == scanTick || tick <= orderTick));
    scanTick = tick;
  }

  /** Notes a shot. */
  public void onFired(double power) {
    long tick = Math.max(scanTick, orderTick);
    if (heat > 0 && tick >= shotTick) {
      rate = Math.max(rate, heat / Math.max(1, tick - shotTick));
    }
    heat = Physics.gunHeat(power);
    shotTick = tick;
    aimsAlways = true;
  }

  /** Notes an aim, and returns whether it is too early to count. */
  public boolean onAim(int delayTicks) {
    aimedTick = scanTick;
    orderTick = scanTick + delayTicks;
    double ticksLeft = heat / rate - (orderTick - shotTick);
    return aimsAlways && heat > 0 && ticksLeft > AIMS_THAT_COUNT - 1 + ROUNDING;
  }

  /** Returns the ticks by which the newest aim comes before the one that can be fired. */
  public double ticksLeft() {
    return heat > 0 ? Math.max(0, Math.ceil(heat / rate - (orderTick - shotTick) - ROUNDING)) : 0;
  }
}
