package reprise.bench.fit.danger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import reprise.bench.fit.FittedSource;
import reprise.tactics.internal.danger.DangerWeights;
import reprise.tactics.internal.danger.View;

/** Writes weights as the robot's {@code FittedDanger.java}. */
final class WeightsSource {
  private WeightsSource() {}

  static String of(DangerWeights weights) {
    List<String> lines = new ArrayList<>();
    View[] views = View.values();
    for (int view = 0; view < views.length; view++) {
      lines.addAll(FittedSource.table(views[view].name(), Arrays.stream(weights.views[view])));
    }
    lines.addAll(FittedSource.table(DangerWeights.SHARES, Arrays.stream(weights.shares)));
    lines.addAll(
        FittedSource.table(
            DangerWeights.NET,
            IntStream.range(0, weights.net.length).mapToDouble(i -> weights.net[i])));
    return new FittedSource(
            DangerWeights.class.getPackageName(), "FittedDanger", "reprise fit danger")
        .constant("TABLES", lines)
        .text();
  }
}
