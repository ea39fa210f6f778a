package reprise.bench.fit.gun;

import java.util.Arrays;
import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Network;
import reprise.internal.model.Table;
import reprise.internal.vote.Shot;
import reprise.internal.weigh.Gradient;
import reprise.internal.weigh.Paths;
import reprise.internal.weigh.Situation;
import reprise.match.Matches;

/** Carries each wave's {@link Gradient} back to every number of one gun's model, and adds it up. */
final class Backpropagation {
  private static final int STRETCHES = Table.CURVES.width;
  private static final int STRETCH_LEVELS = Features.LEVELS / STRETCHES;

  /** The sums of the slopes, in the places of the numbers that they are of. */
  final Model slopes = new Model();

  private final Model model;
  private final int gun;
  private final Gradient gradient = new Gradient(Matches.MAX_K, Columns.COUNT);
  private final int[] indexes = new int[Matches.MAX_K];
  private final float[] byUnit = new float[Network.UNITS];

  /** By stretch of a curve: the slope by the heights in it, and by how far up it those lie. */
  private final float[] byHeight = new float[STRETCHES];

  private final float[] byClimb = new float[STRETCHES];

  Backpropagation(Model model, int gun) {
    this.model = model;
    this.gun = gun;
  }

  /** Adds a wave's slopes, and returns the value that they are the slopes of. */
  double add(Shot shot, FeatureLog log) {
    Paths paths = shot.paths[gun];
    double value = gradient.of(paths, shot.wave.lowRadians(), shot.wave.highRadians());
    for (int column = 0; column < Columns.COUNT; column++) {
      slopes.table(Table.MEANS)[0][column] += gradient.byExponent[column];
    }
    addNetwork(paths);
    for (int path = 0; path < paths.size(); path++) {
      indexes[path] = log.index(paths.frame(path));
    }
    for (int feature = 0; feature < Features.COUNT; feature++) {
      addFeature(feature, shot.features[feature], paths, log);
    }
    return value;
  }

  private void addNetwork(Paths paths) {
    Network network = paths.network;
    Arrays.fill(byUnit, 0);
    float[] byRow = new float[Table.GUESS_FACTORS.rows];
    for (int path = 0; path < paths.size(); path++) {
      float slope = gradient.byDoubt[path] * paths.weight(Columns.GUESS_FACTOR);
      float place = Situation.place(paths.guessFactor(path));
      int row = (int) place;
      byRow[row] += slope * (row + 1 - place);
      byRow[row + 1] += slope * (place - row);
    }
    for (int row = 0; row < byRow.length; row++) {
      addOutput(row, byRow[row], network);
    }
    for (int unit = 0; unit < Network.UNITS; unit++) {
      float room = 1 - Math.abs(network.units[unit]);
      float[] sums = slopes.table(Table.UNITS)[unit];
      for (int input = 0; input < Network.INPUTS; input++) {
        sums[input] += byUnit[unit] * room * room * network.inputs[input];
      }
    }
  }

  private void addOutput(int row, float slope, Network network) {
    float[] sums = slopes.table(Table.GUESS_FACTORS)[row];
    sums[Network.UNITS] += slope;
    float[] weights = model.table(Table.GUESS_FACTORS)[row];
    for (int unit = 0; unit < Network.UNITS; unit++) {
      sums[unit] += slope * network.units[unit];
      byUnit[unit] += slope * weights[unit];
    }
  }

  /** A curve is fitted for how it weighs paths. That it also shifts them is left out. */
  private void addFeature(int feature, int now, Paths paths, FeatureLog log) {
    float[] curve = model.curve(feature);
    float weight = paths.weight(Columns.FIRST_FEATURE + feature);
    float shift = paths.weight(Columns.SHIFT) * paths.radiansPerGuessFactor();
    float[] byShift = feature < Features.SHIFTING ? slopes.table(Table.SHIFTS)[feature] : null;
    float byNow = 0;
    Arrays.fill(byHeight, 0);
    Arrays.fill(byClimb, 0);
    for (int path = 0; path < paths.size(); path++) {
      int then = log.level(indexes[path], feature);
      float difference = curve[now] - curve[then];
      float byDifference = gradient.byDoubt[path] * weight * Math.signum(difference);
      byNow += byDifference;
      addLevel(then, -byDifference);
      if (byShift != null) {
        float slope = gradient.byOffset[path] * shift * difference;
        byShift[0] += slope;
        byShift[paths.guessFactor(path) > 0 ? 1 : 2] += slope * paths.guessFactor(path);
      }
    }
    addLevel(now, byNow);
    addCurve(curve, slopes.table(Table.CURVES)[feature]);
  }

  private void addLevel(int level, float slope) {
    byHeight[level / STRETCH_LEVELS] += slope;
    byClimb[level / STRETCH_LEVELS] += slope * (level % STRETCH_LEVELS) / STRETCH_LEVELS;
  }

  /** The stretches' rises are the softmax of their numbers. */
  private void addCurve(float[] curve, float[] sums) {
    float above = 0;
    float mean = 0;
    for (int stretch = STRETCHES - 1; stretch >= 0; stretch--) {
      float byNumber = rise(curve, stretch) * (above + byClimb[stretch]);
      above += byHeight[stretch];
      sums[stretch] += byNumber;
      mean += byNumber;
    }
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
      sums[stretch] -= rise(curve, stretch) * mean;
    }
  }

  private static float rise(float[] curve, int stretch) {
    int first = stretch * STRETCH_LEVELS;
    return STRETCH_LEVELS * (curve[first + 1] - curve[first]);
  }
}
