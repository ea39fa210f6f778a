package reprise.internal.weigh;

import reprise.internal.scan.Surroundings;
import reprise.internal.scan.Track;

/** Logs what surrounds an enemy in a crowd, and tells how far that differed at each match. */
public final class CrowdDifference implements Difference, Track.Listener {
  private static final float[] PRIORS = {2, 1};
  private static final int COUNT = PRIORS.length;
  private static final int TOP_LEVEL = Byte.MAX_VALUE;

  private final Surroundings around;
  private final int capacity;
  private final byte[] levels;
  private long newest = -1;

  /** Makes room for as many frames as the gun's other logs. */
  public CrowdDifference(Surroundings around, int capacity) {
    this.around = around;
    this.capacity = capacity;
    levels = new byte[capacity * COUNT];
  }

  /** Returns the weights that its columns start from. */
  public static float[] priors() {
    return PRIORS.clone();
  }

  @Override
  public void onFrame() {
    int at = index(++newest);
    put(at, 1 / Math.sqrt(around.robots()));
    put(at + 1, around.secondDistance() / (around.secondDistance() + 300));
  }

  @Override
  public void write(Paths paths, int first) {
    int now = index(Math.max(0, newest));
    for (int path = 0; path < paths.size; path++) {
      int then = index(paths.frames[path]);
      for (int feature = 0; feature < COUNT; feature++) {
        paths.differences[first + feature][path] =
            Math.abs(levels[then + feature] - levels[now + feature]) * (1f / TOP_LEVEL);
      }
    }
  }

  private int index(long frame) {
    return (int) (frame % capacity) * COUNT;
  }

  /** Takes a value from 0 to 1. */
  private void put(int index, double value) {
    levels[index] = (byte) (Math.max(0, Math.min(1, value)) * TOP_LEVEL + 0.5);
  }
}
