package reprise.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import reprise.bench.arena.challenge.Challenge;

/** The options that change the battles of a challenge file: their length and their chance. */
public final class SeasonOptions {
  @Option(names = "--rounds", paramLabel = "N", description = "A battle's. Default: the file's.")
  @Nullable Integer rounds;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Give each battle a seed, derived from this one, its opponents and its season.")
  public @Nullable Long seed;

  public Challenge adjust(Challenge challenge) {
    return rounds == null ? challenge : challenge.withRounds(rounds);
  }
}
