package reprise.bench.arena.challenge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.Challenge.Lineup;

/**
 * Takes challengers through a challenge, season by season. The seasons count in their own order,
 * whichever battles end first, so the outcome depends neither on the jobs nor on who fought what.
 *
 * @param robots the challengers and the opponents, by the names that the user gave them
 * @param jobs how many battles to fight side by side
 * @param notes takes lines for the user, from any thread
 * @param seed what {@linkplain PlannedBattle#seed each battle's seed} is derived from, if anything
 */
public record ChallengeRun(
    Challenge challenge,
    Map<String, Robot> robots,
    Installation installation,
    SavedBattles saved,
    int jobs,
    Consumer<String> notes,
    @Nullable Long seed) {

  /** The most seasons that a run may have. */
  public static final int MAX_SEASONS = 1000;

  /** Each challenger's seasons, in the order named, and how many battles had to be fought again. */
  public record Fought(List<Seasons> challengers, int spoiledBattles) {}

  /** A battle that is fought once a season, and the list that takes its results. */
  private record Series(List<Robot> robots, String fingerprint, List<BattleResult> results) {
    /** Names the opponents alike, however the file spells them. */
    String lineup() {
      return PlannedBattle.opponents(robots);
    }
  }

  /** A run whose battles have no seed. */
  public ChallengeRun(
      Challenge challenge,
      Map<String, Robot> robots,
      Installation installation,
      SavedBattles saved,
      int jobs,
      Consumer<String> notes) {
    this(challenge, robots, installation, saved, jobs, notes, null);
  }

  /** Returns this run with another seed, or with none. */
  public ChallengeRun withSeed(@Nullable Long seed) {
    return new ChallengeRun(challenge, robots, installation, saved, jobs, notes, seed);
  }

  /** Returns this run, keeping each battle's recording or none. */
  public ChallengeRun keeping(@Nullable Recordings recordings) {
    if (recordings != null
        && recordings.traces()
        && (challenge.lineups().stream().anyMatch(lineup -> lineup.opponents().size() > 1)
            || robots.values().stream().anyMatch(robot -> !robot.members().isEmpty()))) {
      throw new BadInputException("--trace records duels: give --record for melees and teams");
    }
    return new ChallengeRun(
        challenge, robots, installation, saved.keeping(recordings), jobs, notes, seed);
  }

  /** Fights until there are {@code maxSeasons}, or until a season ends with {@code enough}. */
  public Fought fight(List<String> challengers, int maxSeasons, Predicate<List<Seasons>> enough)
      throws IOException {
    List<Seasons> fought = unfought(challengers);
    try (Jobs work = new Jobs(saved, new Jobs.Referee() {}, notes)) {
      List<Series> allSeries = series(fought, firstJob(work, challengers));
      queue(work, plan(allSeries, maxSeasons));
      for (int season = 1; season <= maxSeasons; season++) {
        for (Series series : allSeries) {
          series.results().add(work.result(battle(series, season)).orElseThrow());
        }
        if (enough.test(fought)) {
          break;
        }
      }
      return new Fought(fought, work.spoiledBattles());
    }
  }

  /**
   * Fights and saves one shard's part of every season. All challengers fight a season's line-up in
   * the same shard, so that no machine's speed favours one of them.
   */
  public ShardReport fightShard(List<String> challengers, int seasons, Shard shard)
      throws IOException {
    try (Jobs work = new Jobs(saved, new Jobs.Referee() {}, notes)) {
      List<Series> allSeries = series(unfought(challengers), firstJob(work, challengers));
      List<String> lineups = allSeries.stream().map(Series::lineup).distinct().toList();
      List<PlannedBattle> battles = new ArrayList<>();
      for (int before = 0; before < seasons; before++) {
        for (Series series : allSeries) {
          if (shard.takes(lineups.indexOf(series.lineup()), lineups.size(), before)) {
            battles.add(battle(series, before + 1));
          }
        }
      }
      queue(work, battles);
      for (PlannedBattle battle : battles) {
        work.result(battle);
      }
      return shard.report(battles.stream().map(PlannedBattle::key).distinct().count(), saved);
    }
  }

  private List<Seasons> unfought(List<String> challengers) {
    return challengers.stream()
        .map(name -> new Seasons(robot(name), new LinkedHashMap<>()))
        .toList();
  }

  private Engine firstJob(Jobs work, List<String> challengers) throws IOException {
    Engine engine = addJob(work);
    requireDifferent(challengers, engine);
    return engine;
  }

  private void queue(Jobs work, List<PlannedBattle> battles) throws IOException {
    int unsaved = work.plan(battles);
    for (int job = 1; job < Math.min(jobs, unsaved); job++) {
      addJob(work);
    }
  }

  private Engine addJob(Jobs work) throws IOException {
    return work.add(installation, List.copyOf(robots.values()), challenge.setup());
  }

  private List<Series> series(List<Seasons> fought, Engine engine) {
    List<Series> all = new ArrayList<>();
    for (Lineup lineup : challenge.lineups()) {
      for (Seasons seasons : fought) {
        List<Robot> field =
            Stream.concat(
                    Stream.of(seasons.challenger()), lineup.opponents().stream().map(this::robot))
                .toList();
        Series series = new Series(field, fingerprint(field, engine), new ArrayList<>());
        seasons.battles().put(lineup, series.results());
        all.add(series);
      }
    }
    return all;
  }

  /** Every other season runs backwards, so that no challenger always has the same engine. */
  private List<PlannedBattle> plan(List<Series> forwards, int seasons) {
    List<Series> backwards = new ArrayList<>(forwards);
    Collections.reverse(backwards);
    return IntStream.rangeClosed(1, seasons)
        .boxed()
        .flatMap(
            season ->
                (season % 2 == 1 ? forwards : backwards)
                    .stream().map(series -> battle(series, season)))
        .toList();
  }

  private PlannedBattle battle(Series series, int season) {
    return new PlannedBattle(
        series.robots(), challenge.setup(), series.fingerprint(), season, seed);
  }

  /** Challengers of the same bytes would share their battles, and never differ. */
  private void requireDifferent(List<String> names, Engine engine) {
    if (names.stream().map(name -> fingerprint(List.of(robot(name)), engine)).distinct().count()
        < names.size()) {
      throw new BadInputException(
          String.join(" and ", names)
              + " are the same robot, byte for byte: name each by its path");
    }
  }

  private String fingerprint(List<Robot> field, Engine engine) {
    return engine.fingerprint(field, challenge.setup());
  }

  private Robot robot(String name) {
    return Objects.requireNonNull(robots.get(name));
  }
}
