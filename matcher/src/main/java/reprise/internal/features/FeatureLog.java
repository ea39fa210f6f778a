package reprise.internal.features;

/** The {@link Features} of every frame, a byte each, side by side. Frames are numbered from 0. */
public final class FeatureLog {
  /** The age at which {@link #ageCost} is 0.1. */
  private static final int YOUNG_FRAMES = 256;

  /** The age at which {@link #stalenessCost} is a half. */
  private static final float RECENT_FRAMES = 150;

  private final byte[] levels;
  private final int capacity;
  private long newest = -1;
  private int newestSlot = -1;

  /** Makes room for {@code capacity} frames. */
  public FeatureLog(int capacity) {
    this.capacity = capacity;
    levels = new byte[capacity * Features.COUNT];
  }

  /** Adds the next frame's features, and evicts the oldest if there is no room. */
  public void append(int[] features) {
    newest++;
    newestSlot = newestSlot + 1 == capacity ? 0 : newestSlot + 1;
    for (int feature = 0; feature < Features.COUNT; feature++) {
      levels[newestSlot * Features.COUNT + feature] = (byte) features[feature];
    }
  }

  /** The handle by which {@link #level} takes a frame that is held. */
  public int index(long frame) {
    int slot = newestSlot - (int) (newest - frame);
    return (slot < 0 ? slot + capacity : slot) * Features.COUNT;
  }

  public int level(int index, int feature) {
    return levels[index + feature] & 0xFF;
  }

  /** Returns the number of the newest frame, or -1 before the first. */
  public long newest() {
    return newest;
  }

  /** Goes from 0 towards 1 within a round, and so tells the last few waves from all others. */
  public float stalenessCost(long frame) {
    float age = (float) (newest - frame);
    return age / (age + RECENT_FRAMES);
  }

  /** Grows by about 0.1 each time a frame's age doubles. */
  public float ageCost(long frame) {
    // A float's bits are nearly its logarithm, and far cheaper.
    float age = (float) (newest - frame) / YOUNG_FRAMES;
    return (Float.floatToRawIntBits(1 + age) - Float.floatToRawIntBits(1)) * (0.1f / (1 << 23));
  }
}
