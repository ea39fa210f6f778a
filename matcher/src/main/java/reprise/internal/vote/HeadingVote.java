package reprise.internal.vote;

import java.util.Arrays;
import reprise.internal.Angles;

/**
 * The chance that a bullet hits any of several enemies, by its absolute heading. Enemies are taken
 * to move independently.
 */
public final class HeadingVote {
  /** A power of two. A robot 1,000 units away covers six. */
  private static final int BINS = 1024;

  private static final double BIN_RADIANS = 2 * Math.PI / BINS;

  /** Bins within this share of the highest count as level with it. */
  private static final float LEVEL = 0.9999f;

  /** The gun's turn in a tick, on both platforms. */
  private static final double GUN_TURN_RADIANS = Math.toRadians(20);

  /** The ticks between two shots of a usual power. */
  private static final double RELOAD_TICKS = 14;

  private final float[] chances = new float[BINS];
  private final float[] worths = new float[BINS];

  /** How far a bullet flies before it may meet a teammate. */
  private final float[] ranges = new float[BINS];

  private double gunRadians;
  private double freeTicks;

  /**
   * Forgets all robots.
   *
   * @param freeTicks how long the gun can turn without putting off its shot
   */
  public void start(double gunRadians, double freeTicks) {
    this.gunRadians = Angles.relative(gunRadians);
    this.freeTicks = freeTicks;
    Arrays.fill(chances, 0);
    Arrays.fill(ranges, Float.POSITIVE_INFINITY);
  }

  /** Returns the share of its rate of fire that the gun keeps by turning to a heading. */
  public double pace(double headingRadians) {
    double ticks = Math.abs(Angles.relative(headingRadians - gunRadians)) / GUN_TURN_RADIANS;
    return RELOAD_TICKS / (RELOAD_TICKS + Math.max(0, Math.ceil(ticks) - freeTicks));
  }

  /** Notes a teammate, before any enemy is added. Nobody behind it can be hit. */
  public void block(double headingRadians, double halfWidthRadians, double distance) {
    int last = bin(headingRadians + halfWidthRadians);
    for (int bin = bin(headingRadians - halfWidthRadians); bin <= last; bin++) {
      ranges[wrap(bin)] = Math.min(ranges[wrap(bin)], (float) distance);
    }
  }

  /** Returns whether a bullet gets this far without meeting a teammate. */
  public boolean reaches(double headingRadians, double distance) {
    return distance < ranges[wrap(bin(headingRadians))];
  }

  /** Adds the enemy of an ensemble's newest aim. */
  public void add(Ensemble ensemble, double sightRadians, double distance) {
    int last = bin(sightRadians + ensemble.reachRadians());
    for (int bin = bin(sightRadians - ensemble.reachRadians()); bin <= last; bin++) {
      join(bin, ensemble.chanceAt(bin * BIN_RADIANS), distance);
    }
  }

  /** Adds an enemy that is hit with one chance within some angle of a heading. */
  public void add(double headingRadians, double halfWidthRadians, double chance, double distance) {
    int last = bin(headingRadians + halfWidthRadians);
    for (int bin = bin(headingRadians - halfWidthRadians); bin <= last; bin++) {
      join(bin, chance, distance);
    }
  }

  public double chanceAt(double headingRadians) {
    return chances[wrap(bin(headingRadians))];
  }

  /** Returns the heading with the most hits in a tick, in the middle of a level top. */
  public double bestRadians() {
    int best = 0;
    for (int bin = 0; bin < BINS; bin++) {
      worths[bin] = chances[bin] > 0 ? (float) (chances[bin] * pace(bin * BIN_RADIANS)) : 0;
      best = worths[bin] > worths[best] ? bin : best;
    }
    float level = worths[best] * LEVEL;
    int first = best;
    int last = best;
    while (last - first < BINS && worths[wrap(first - 1)] >= level) {
      first--;
    }
    while (last - first < BINS && worths[wrap(last + 1)] >= level) {
      last++;
    }
    return Angles.absolute((first + last) / 2.0 * BIN_RADIANS);
  }

  private void join(int bin, double chance, double distance) {
    if (distance < ranges[wrap(bin)]) {
      chances[wrap(bin)] += (float) (chance * (1 - chances[wrap(bin)]));
    }
  }

  private static int bin(double radians) {
    return (int) Math.round(radians / BIN_RADIANS);
  }

  private static int wrap(int bin) {
    return bin & (BINS - 1);
  }
}
