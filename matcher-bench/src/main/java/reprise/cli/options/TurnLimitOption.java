package reprise.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.speed.fork.TurnLimit;

/** The turn limit that a benchmark's times are held against. */
public final class TurnLimitOption {
  @Option(
      names = "--cpu-constant",
      paramLabel = "MS",
      description = "The turn limit to judge by. Default: measured here, as Robocode measures it.")
  @Nullable Double millis;

  public TurnLimit limit() {
    if (millis == null) {
      return TurnLimit.calibrate();
    }
    if (!Double.isFinite(millis) || millis <= 0) {
      throw new BadInputException("--cpu-constant must be above 0, but was " + millis);
    }
    return new TurnLimit(millis * 1e6);
  }
}
