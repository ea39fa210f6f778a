package reprise.bench.fit.danger;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import reprise.bench.output.TextTable;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.wave.DangerBins;

/** How well a fit foretells the bullets of the recordings that were held out of it. */
public record DangerReport(int recordings, int waves, List<Line> heldOut) {
  /**
   * One recording, under the plain mixture of the guesses and under the net.
   *
   * @param mixtureBits what a bullet's likelihood gains over an even spread
   * @param mixtureHitPercent the bullets that came to the place that was held safest
   */
  public record Line(
      String name,
      int waves,
      double mixtureBits,
      double netBits,
      double mixtureHitPercent,
      double netHitPercent) {
    static Line of(String name, List<WaveExample> examples, NetFit net) {
      return new Line(
          name,
          examples.size(),
          mean(examples, example -> example.bits(mixture(example))),
          mean(examples, example -> example.bits(net.danger(example))),
          100 * mean(examples, example -> example.hitAtSafest(mixture(example))),
          100 * mean(examples, example -> example.hitAtSafest(net.danger(example))));
    }

    private static DangerBins mixture(WaveExample example) {
      DangerBins bins = new DangerBins();
      bins.softmax(example.inputs[DangerModel.SLOW_MIXTURE]);
      return bins;
    }
  }

  /** Returns a table with a row for each recording, and their mean. */
  public String text() {
    TextTable table =
        new TextTable()
            .left("Held out")
            .right("Waves", "Mixture, bits", "Net, bits", "Mixture, hit %", "Net, hit %");
    heldOut.forEach(line -> addRow(table, line.name(), List.of(line)));
    addRow(table, "Mean", heldOut.stream().filter(line -> line.waves() > 0).toList());
    return "Fitted on " + waves + " waves of " + recordings + " recordings.\n\n" + table;
  }

  private static void addRow(TextTable table, String name, List<Line> lines) {
    table.row(
        name,
        Math.round(mean(lines, Line::waves)),
        figure(mean(lines, Line::mixtureBits)),
        figure(mean(lines, Line::netBits)),
        figure(mean(lines, Line::mixtureHitPercent)),
        figure(mean(lines, Line::netHitPercent)));
  }

  private static String figure(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  private static <T> double mean(List<T> items, ToDoubleFunction<T> figure) {
    return items.stream().mapToDouble(figure).average().orElse(0);
  }
}
