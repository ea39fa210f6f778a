package reprise.internal.weigh;

import reprise.internal.model.Columns;
import reprise.internal.model.Network;
import reprise.physics.Wave;
import reprise.replay.KernelDensity;

/**
 * One virtual gun's replayed matches for one wave: where each would be hit, how it differed from
 * the present, and the share of belief that it was given.
 */
public final class Paths {
  /** The kernel: a path counts this many half widths of the enemy to each side of its place. */
  private static final float BLUR = 0.4f;

  /** What the network made of this aim. */
  public final Network network = new Network();

  /** The frame that each path follows. */
  final long[] frames;

  /** The middle of the offsets that hit each path, once it is shifted, and half their width. */
  final float[] middles;

  private final float[] halves;

  /** Before the shift: from -1 to 1 across the wave's reach, positive the way that it circles. */
  final float[] guessFactors;

  /** By column, then path. */
  final float[][] differences;

  /** By column: its weight in this aim, and that weight's slope. */
  final float[] weights;

  final float[] slopes;

  final float[] shares;
  int size;
  float radiansPerGuessFactor;
  double bulletSpeed;

  private final int[] handles;
  private float blurRadians;

  Paths(int most, int columns) {
    frames = new long[most];
    middles = new float[most];
    halves = new float[most];
    guessFactors = new float[most];
    handles = new int[most];
    shares = new float[most];
    differences = new float[Math.max(Columns.MISMATCH + 1, columns)][most];
    weights = new float[columns];
    slopes = new float[columns];
  }

  /** Forgets the paths. A side of +1 says that the enemy circles clockwise. */
  public void start(Wave wave, int side) {
    size = 0;
    radiansPerGuessFactor = (float) (side * wave.reachRadians());
    bulletSpeed = wave.speed();
    blurRadians = (float) (BLUR * wave.halfWidthRadians());
  }

  /**
   * Adds a path, unless nothing hits it. Its source knows it by {@code handle}.
   *
   * @param blocked whether a wall was in its way, from 0 to 1
   * @param blockedFor for how much of it, from 0 to 1
   * @param mismatch see {@link Columns#MISMATCH}
   */
  public void add(
      long frame,
      int handle,
      double low,
      double high,
      float blocked,
      float blockedFor,
      float mismatch) {
    if (low <= high) {
      frames[size] = frame;
      handles[size] = handle;
      middles[size] = (float) (low + high) / 2;
      halves[size] = (float) (high - low) / 2;
      float guessFactor = middles[size] / radiansPerGuessFactor;
      guessFactors[size] = guessFactor > 1 ? 1 : guessFactor < -1 ? -1 : guessFactor;
      differences[Columns.BLOCKED][size] = blocked;
      differences[Columns.BLOCKED_FOR][size] = blockedFor;
      differences[Columns.MISMATCH][size++] = mismatch;
    }
  }

  public int handle(int path) {
    return handles[path];
  }

  public int size() {
    return size;
  }

  public boolean isFull() {
    return size == frames.length;
  }

  public long frame(int path) {
    return frames[path];
  }

  public float share(int path) {
    return shares[path];
  }

  public float guessFactor(int path) {
    return guessFactors[path];
  }

  public float radiansPerGuessFactor() {
    return radiansPerGuessFactor;
  }

  /** Returns the weight that a column had in this aim. */
  public float weight(int column) {
    return weights[column];
  }

  /** Notes in a density where each path is hit. */
  public void cover(KernelDensity density) {
    for (int path = 0; path < size; path++) {
      // A narrow box on a wide one: a path is surer of its middle than of its edges.
      float blur = Math.min(blurRadians, halves[path] / 2);
      float wide = halves[path] + blur;
      float narrow = halves[path] - blur;
      density.add(middles[path] - wide, middles[path] + wide, shares[path] / 2);
      density.add(middles[path] - narrow, middles[path] + narrow, shares[path] / 2);
    }
  }
}
