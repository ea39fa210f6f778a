package reprise.internal.scan;

import reprise.internal.Require;

/**
 * Tells which aims cannot be fired, from the gun heat that the robot gives before each. An aim for
 * which it gives none always counts.
 *
 * <p>A robot fires along its last aim, however old. So where its aims have come some ticks apart,
 * as when it aims only after a scan, the aims count that much sooner.
 *
 * <p>An aim that counts may still be <em>rough</em>: it only has to turn the gun near, since
 * another will follow before the shot. The heat shows that, or the robot's habit of aiming in just
 * two ticks in a row before each shot.
 */
public final class Cooling {
  /** The aim that fires counts, and so does the one before, which turns the gun most of the way. */
  private static final int AIMS_THAT_COUNT = 2;

  /** What a gap between aims keeps of its length at each later aim, and the most that it counts. */
  private static final double KEEP = 0.98;

  private static final double LONGEST_GAP_TICKS = 30;

  /** A gap that has faded to this many ticks is forgotten. */
  private static final double GAP_FORGOTTEN = 0.1;

  /** The shots in a row that make a habit. Each rough aim that is fired doubles them. */
  private static final int FIRST_HABIT_SHOTS = 8;

  private static final double ROUNDING = 1e-6;
  private static final double UNTOLD = -1;
  private static final long NEVER = Long.MIN_VALUE;

  /** The ticks to cool: as told for the next aim, and as they were at the newest. */
  private double toldTicks = UNTOLD;

  private double ticksLeft;

  /** Whether the heat said that the newest aim can be fired. */
  private boolean toldCool;

  private long aimedTick = NEVER;

  /** The most ticks that have lately come between two aims. */
  private double longestGap = 1;

  /** Whether there has been an aim since the last shot, and the tick of the first. */
  private boolean aimed;

  private long firstAimedTick;

  private long habitShots = FIRST_HABIT_SHOTS;
  private long shotsAimedTwice;

  /** Forgets the heat. */
  public void newRound() {
    toldTicks = UNTOLD;
    aimedTick = NEVER;
    firstAimedTick = NEVER;
  }

  /** Takes the heat for the next aim. */
  public void tell(double heat, double coolingRate) {
    Require.finite("heat", heat);
    Require.finite("coolingRate", coolingRate);
    if (heat < 0 || coolingRate <= 0) {
      throw new IllegalArgumentException(
          heat < 0
              ? "heat must be 0 or more, not " + heat
              : "coolingRate must be above 0, not " + coolingRate);
    }
    toldTicks = Math.ceil(heat / coolingRate - ROUNDING);
  }

  /** Notes an aim in a tick, and returns whether it is too early to count. */
  public boolean onAim(long tick) {
    if (aimedTick != NEVER) {
      double gap = Math.min(LONGEST_GAP_TICKS, (double) tick - (double) aimedTick);
      longestGap = Math.max(gap, 1 + KEEP * (longestGap - 1));
    }
    firstAimedTick = aimed ? firstAimedTick : tick;
    aimed = true;
    aimedTick = tick;
    ticksLeft = Math.max(0, toldTicks);
    toldCool = toldTicks != UNTOLD && toldTicks <= 1;
    toldTicks = UNTOLD;
    return ticksLeft > AIMS_THAT_COUNT * longestGap;
  }

  /** Returns whether the newest aim only has to turn the gun near. */
  public boolean isRough() {
    boolean byHabit = aimedTick == firstAimedTick && shotsAimedTwice >= habitShots;
    return ticksLeft > Math.ceil(longestGap - GAP_FORGOTTEN) || (byHabit && !toldCool);
  }

  /** Notes a shot along the newest aim. */
  public void onFired() {
    if (aimed && aimedTick == firstAimedTick + 1) {
      shotsAimedTwice++;
    } else if (aimed && aimedTick == firstAimedTick) {
      habitShots *= shotsAimedTwice >= habitShots ? 2 : 1;
      shotsAimedTwice = 0;
    } else if (shotsAimedTwice < habitShots) {
      shotsAimedTwice = 0;
    }
    aimed = false;
  }

  /** Returns the ticks by which the newest aim comes before the one that can be fired, if told. */
  public double ticksLeft() {
    return Math.max(0, ticksLeft - 1);
  }
}
