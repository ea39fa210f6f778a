package reprise.bench.fit.danger;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import reprise.tactics.internal.danger.DangerWeights;

/** Writes weights as the robot's {@code FittedDanger.java}, laid out as the formatter would. */
final class WeightsSource {
  private static final MathContext DIGITS = new MathContext(4);
  private static final int LINE_LENGTH = 84;

  private WeightsSource() {}

  static String of(DangerWeights weights) {
    return """
    package reprise.tactics.internal.danger;

    /** The numbers of the {@link DangerWeights}. {@code reprise fit danger} writes this file. */
    final class FittedDanger {
      static final String VIEWS =
          %s;

      static final String SHARES =
          %s;

      static final String NET =
          %s;

      private FittedDanger() {}
    }
    """
        .formatted(
            literal(Arrays.stream(weights.views).flatMapToDouble(Arrays::stream)),
            literal(Arrays.stream(weights.shares)),
            literal(IntStream.range(0, weights.net.length).mapToDouble(i -> weights.net[i])));
  }

  private static String literal(DoubleStream numbers) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (double number : numbers.toArray()) {
      String word = new BigDecimal(number, DIGITS) + " ";
      if (line.length() + word.length() > LINE_LENGTH) {
        lines.add('"' + line.toString() + '"');
        line.setLength(0);
      }
      line.append(word);
    }
    lines.add('"' + line.toString().stripTrailing() + '"');
    return String.join("\n          + ", lines);
  }
}
