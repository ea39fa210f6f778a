package reprise.internal.weigh;

import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;

/** How far each of a match's {@link Features} is from the present one, from 0 to 1, and its age. */
public final class FeatureDifference implements Difference {
  private static final int TOP = Features.LEVELS - 1;

  private static final int AGE_ID = 0;
  private static final int FIRST_FEATURE_ID = 16;

  /** Saved guns rely on this order: add a new feature last, and put -1 for one that has gone. */
  private static final int[] FEATURES_BY_ID = {
    Features.ACCELERATION,
    Features.RETREAT,
    Features.TURN,
    Features.SPEED,
    Features.SINCE_BRAKING,
    Features.FROM_SHOT,
    Features.WALL_AHEAD,
    Features.ORBIT_AHEAD,
    Features.SINCE_REVERSAL,
    Features.FLIGHT,
    Features.NEAREST_WALL,
    Features.UNTIL_BULLET,
    Features.SINCE_BREAK,
    Features.LAST_LEG,
    Features.MEAN_TURN,
    Features.ORBIT_BEHIND,
    Features.SHORT_TRAVEL,
    Features.LONG_TRAVEL,
  };

  /** By a difference of levels, plus {@link #TOP}. Looking it up is faster than converting it. */
  private static final float[] SIZES = new float[2 * TOP + 1];

  static {
    for (int i = 0; i < SIZES.length; i++) {
      SIZES[i] = Math.abs(i - TOP) / (float) TOP;
    }
  }

  private final Features present;
  private final FeatureLog log;
  private final int[] indexes;

  /** Makes room for {@code mostPaths}. */
  public FeatureDifference(Features present, FeatureLog log, int mostPaths) {
    this.present = present;
    this.log = log;
    indexes = new int[mostPaths];
  }

  @Override
  public void write(Paths paths, int first) {
    for (int path = 0; path < paths.size; path++) {
      indexes[path] = log.index(paths.frames[path]);
      paths.differences[first + Features.COUNT][path] = log.ageCost(paths.frames[path]);
    }
    for (int feature = 0; feature < Features.COUNT; feature++) {
      write(feature, paths.differences[first + feature], paths.size);
    }
  }

  @Override
  public int column(int id) {
    int place = id - FIRST_FEATURE_ID;
    if (place >= 0 && place < FEATURES_BY_ID.length) {
      return FEATURES_BY_ID[place];
    }
    return id == AGE_ID ? Features.COUNT : -1;
  }

  private void write(int feature, float[] column, int count) {
    int zero = TOP - present.values()[feature];
    for (int path = 0; path < count; path++) {
      column[path] = SIZES[zero + log.level(indexes[path], feature)];
    }
  }
}
