package reprise.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.SavedBattles;

/** The options of the commands that fight a challenge: how many at once, and where scores go. */
public final class ChallengeOptions {
  private static final int MAX_JOBS = 256;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many battles to fight side by side. Default: ${DEFAULT-VALUE}.")
  int jobs = 1;

  @Option(
      names = "--scores",
      paramLabel = "DIR",
      description =
          "Where finished battles are kept, to resume from and to share with other commands."
              + " Default: $HOME/.reprise/scores.")
  @Nullable Path scores;

  @Mixin public EngineOptions engineOptions;

  /** Finds the challengers and their opponents. */
  public ChallengeRun prepare(Challenge challenge, List<String> challengers, Consumer<String> notes)
      throws IOException {
    int count = jobs();
    Installation installation = engineOptions.installation();
    List<String> names =
        Stream.concat(challengers.stream(), challenge.opponents().stream()).toList();
    return new ChallengeRun(
        challenge,
        engineOptions.catalog(installation).findAll(names),
        installation,
        saved(),
        count,
        notes);
  }

  public int jobs() {
    BadInputException.requireBetween("--jobs", jobs, 1, MAX_JOBS);
    return jobs;
  }

  public SavedBattles saved() throws IOException {
    return new SavedBattles(scores == null ? home().resolve(".reprise").resolve("scores") : scores);
  }

  /** Java's {@code user.home} ignores {@code HOME}, and Windows has no such variable. */
  private static Path home() {
    String home = System.getenv().getOrDefault("HOME", "");
    return Path.of(home.isEmpty() ? System.getProperty("user.home") : home);
  }
}
