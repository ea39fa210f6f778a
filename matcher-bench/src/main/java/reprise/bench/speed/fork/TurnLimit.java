package reprise.bench.speed.fork;

import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import reprise.bench.output.Figures;

/** The time that Robocode gives a robot for a turn: its CPU constant. */
public record TurnLimit(double nanos) {
  /** The engine allows a turn the time of this many rounds of its test calculation. */
  private static final int CALCULATIONS_ALLOWED = 6250;

  /** Since Java 9 made these functions quick, the engine's calculation repeats them. */
  private static final int LOGS = 6;

  private static final int EXPONENTIALS = 62;
  private static final int TRIALS = 40;
  private static final long TRIAL_NANOS = 50_000_000;

  /** A mean above this share of the limit leaves little for the rest of a robot, or a slow tick. */
  private static final double COMFORTABLE_SHARE = 0.25;

  /**
   * Measures the constant that the engine would choose on this machine, by the engine's test. It
   * takes the quickest of many short trials, since a busy moment would make the limit generous.
   */
  public static TurnLimit calibrate() {
    return new TurnLimit(DoubleStream.generate(TurnLimit::trial).limit(TRIALS).min().orElseThrow());
  }

  private static double trial() {
    long start = System.nanoTime();
    long calculations = 0;
    double sum = 0;
    while (System.nanoTime() - start < TRIAL_NANOS && !Double.isNaN(sum)) {
      double first = Math.sqrt(Math.abs(repeated(Math::log, Math.atan(Math.random()), LOGS)));
      double second = Math.cbrt(10 * Math.random());
      sum += Math.hypot(first, second) / repeated(Math::exp, Math.random(), EXPONENTIALS);
      calculations++;
    }
    return (double) CALCULATIONS_ALLOWED * (System.nanoTime() - start) / calculations;
  }

  private static double repeated(DoubleUnaryOperator function, double argument, int times) {
    double sum = 0;
    for (int i = 0; i < times; i++) {
      sum += function.applyAsDouble(argument);
    }
    return sum;
  }

  /** A time as a share of the limit, for a table. */
  public String share(double tickNanos) {
    return Figures.of(100 * tickNanos / nanos) + " %";
  }

  /** Whether a robot can afford this time in every tick, in a word or two. */
  public String verdict(double tickNanos) {
    if (tickNanos > nanos) {
      return "skips turns";
    }
    return tickNanos > COMFORTABLE_SHARE * nanos ? "tight" : "fits";
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.2f ms", nanos / 1e6);
  }
}
