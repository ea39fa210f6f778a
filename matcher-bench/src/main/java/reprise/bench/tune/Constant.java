package reprise.bench.tune;

import java.math.BigDecimal;
import java.math.RoundingMode;
import reprise.bench.output.Json;

/** What a call of {@link reprise.tuning.Tunable} states. */
record Constant(String name, boolean whole, double value, double min, double max) {
  /** A range has 100 to 1,000 steps, so the values that are tried are short enough to paste. */
  private static final int DIGITS = 2;

  /** Returns where the default lies in the range, from 0 to 1. */
  double start() {
    return whole ? (value - min + 0.5) / (max - min + 1) : (value - min) / (max - min);
  }

  /** Returns the value at a place in the range, from 0 to 1. */
  double at(double place) {
    if (place == start()) {
      return value;
    }
    if (whole) {
      return Math.min(max, min + Math.floor(place * (max - min + 1)));
    }
    int decimals = DIGITS - (int) Math.floor(Math.log10(max - min));
    BigDecimal exact = BigDecimal.valueOf(min + place * (max - min));
    double rounded = exact.setScale(decimals, RoundingMode.HALF_EVEN).doubleValue();
    return Math.max(min, Math.min(max, rounded));
  }

  /** Returns the call in Java, with another default. */
  String call(double newValue) {
    return "Tunable.%s(%s, %s, %s, %s)"
        .formatted(
            whole ? "whole" : "real",
            Json.format(name),
            literal(newValue),
            literal(min),
            literal(max));
  }

  static String literal(double number) {
    return number == (int) number ? Integer.toString((int) number) : Double.toString(number);
  }
}
