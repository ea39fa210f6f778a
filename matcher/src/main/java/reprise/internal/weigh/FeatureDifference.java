package reprise.internal.weigh;

import java.util.Arrays;
import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/**
 * How far each of a match's {@link Features} is from the present one along its curve, and the
 * match's age. The differences also say how far to shift its path: an enemy with less room ahead
 * than it had then, say, will not get as far.
 */
public final class FeatureDifference implements Difference {
  private final Features present;
  private final FeatureLog log;
  private final Model model;
  private final int[] indexes;

  /** By kind of shift, as in {@link Table#SHIFTS}, then path. */
  private final float[][] shifts;

  /** Makes room for {@code mostPaths}. */
  public FeatureDifference(Features present, FeatureLog log, Model model, int mostPaths) {
    this.present = present;
    this.log = log;
    this.model = model;
    indexes = new int[mostPaths];
    shifts = new float[Table.SHIFTS.width][mostPaths];
  }

  @Override
  public void write(Paths paths) {
    int count = paths.size;
    for (int path = 0; path < count; path++) {
      indexes[path] = log.index(paths.frames[path]);
      paths.differences[Columns.AGE][path] = log.ageCost(paths.frames[path]);
      paths.differences[Columns.STALENESS][path] = log.stalenessCost(paths.frames[path]);
    }
    for (float[] shift : shifts) {
      Arrays.fill(shift, 0, count, 0);
    }
    float[][] slopes = model.table(Table.SHIFTS);
    for (int feature = 0; feature < Features.COUNT; feature++) {
      float[] column = paths.differences[Columns.FIRST_FEATURE + feature];
      subtract(feature, column, count);
      for (int kind = 0; feature < Features.SHIFTING && kind < shifts.length; kind++) {
        // The pattern gun and the melee guns have no shifts.
        if (slopes[feature][kind] != 0) {
          Metric.addMultiple(shifts[kind], slopes[feature][kind], column, count);
        }
      }
      toSizes(column, count);
    }
    for (int path = 0; path < count; path++) {
      float guessFactor = paths.guessFactors[path];
      float ahead = (guessFactor + Math.abs(guessFactor)) / 2;
      paths.differences[Columns.SHIFT][path] =
          paths.radiansPerGuessFactor
              * (shifts[0][path]
                  + shifts[1][path] * ahead
                  + shifts[2][path] * (guessFactor - ahead));
    }
  }

  private void subtract(int feature, float[] column, int count) {
    float[] curve = model.curve(feature);
    float now = curve[present.values()[feature]];
    for (int path = 0; path < count; path++) {
      column[path] = now - curve[log.level(indexes[path], feature)];
    }
  }

  private static void toSizes(float[] column, int count) {
    for (int path = 0; path < count; path++) {
      column[path] = Math.abs(column[path]);
    }
  }
}
