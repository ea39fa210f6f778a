package reprise.internal.weigh;

import java.util.Arrays;
import reprise.internal.features.Features;
import reprise.internal.model.Columns;
import reprise.internal.scan.Surroundings;
import reprise.internal.scan.Track;
import reprise.physics.Body;

/**
 * Logs an enemy's {@link Surroundings} for every frame, and tells how far they differed at each
 * match. Like the {@link Features}, they look the same in each mirror image.
 */
public final class CrowdDifference implements Difference, Track.Listener {
  private static final int ROBOTS = 0;
  private static final int NEAREST = 1;
  private static final int AHEAD = 2;
  private static final int BESIDE = 3;
  private static final int COUNT = 4;

  /** Low, since most robots show no gain from these. Those that do raise them. */
  private static final float PRIOR = 0.5f;

  /** The distance at the middle level. */
  private static final double USUAL_DISTANCE = 250;

  private static final int TOP_LEVEL = Byte.MAX_VALUE;

  private final Surroundings around;
  private final Track track;
  private final Features features;
  private final int capacity;
  private final byte[] levels;
  private long newest = -1;

  /** Makes room for as many frames as the gun's other logs. */
  public CrowdDifference(Surroundings around, Track track, Features features, int capacity) {
    this.around = around;
    this.track = track;
    this.features = features;
    this.capacity = capacity;
    levels = new byte[capacity * COUNT];
  }

  /** Returns the weights that its columns start from. They come after the fitted ones. */
  public static float[] priors() {
    float[] priors = new float[COUNT];
    Arrays.fill(priors, PRIOR);
    return priors;
  }

  @Override
  public void onFrame() {
    int at = index(++newest);
    if (!around.describe(track)) {
      // A loaded frame has none.
      Arrays.fill(levels, at, at + COUNT, (byte) (TOP_LEVEL / 2));
      return;
    }
    Body enemy = track.enemy();
    double ahead = enemy.east() * around.east() + enemy.north() * around.north();
    double right = enemy.north() * around.east() - enemy.east() * around.north();
    put(at + ROBOTS, 1 / Math.sqrt(around.robots()));
    put(at + NEAREST, around.nearestDistance() / (around.nearestDistance() + USUAL_DISTANCE));
    put(at + AHEAD, (1 + features.direction() * ahead) / 2);
    put(at + BESIDE, (1 + features.direction() * features.side() * right) / 2);
  }

  @Override
  public void write(Paths paths) {
    int now = index(Math.max(0, newest));
    for (int path = 0; path < paths.size; path++) {
      int then = index(paths.frames[path]);
      for (int feature = 0; feature < COUNT; feature++) {
        paths.differences[Columns.COUNT + feature][path] =
            Math.abs(levels[then + feature] - levels[now + feature]) * (1f / TOP_LEVEL);
      }
    }
  }

  private int index(long frame) {
    return (int) (frame % capacity) * COUNT;
  }

  /** Takes a value from 0 to 1. */
  private void put(int index, double value) {
    levels[index] = (byte) Math.round(value * TOP_LEVEL);
  }
}
