package reprise.bench.arena.challenge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
 */
public record ChallengeRun(
    Challenge challenge,
    Map<String, Robot> robots,
    Installation installation,
    SavedBattles saved,
    int jobs,
    Consumer<String> notes) {

  /** The most seasons that a run may have. */
  public static final int MAX_SEASONS = 1000;

  /** Each challenger's seasons, in the order named, and how many battles had to be fought again. */
  public record Fought(List<Seasons> challengers, int spoiledBattles) {}

  /** A battle that is fought once a season, and the list that takes its results. */
  private record Series(List<Robot> robots, String fingerprint, List<BattleResult> results) {}

  /** Fights until there are {@code maxSeasons}, or until a season ends with {@code enough}. */
  public Fought fight(List<String> challengers, int maxSeasons, Predicate<List<Seasons>> enough)
      throws IOException {
    List<Seasons> fought =
        challengers.stream().map(name -> new Seasons(robot(name), new LinkedHashMap<>())).toList();
    try (Jobs work = new Jobs(saved, notes)) {
      // Every job's engine has the same to say of the robots' files.
      Set<String> said = ConcurrentHashMap.newKeySet();
      Consumer<String> once =
          line -> {
            if (said.add(line)) {
              notes.accept(line);
            }
          };
      Engine engine = work.add(new Engine(installation, robots.values(), once));
      requireDifferent(challengers, engine);
      List<Series> allSeries = series(fought, engine);
      int unsaved = work.plan(plan(allSeries, maxSeasons));
      for (int job = 1; job < Math.min(jobs, unsaved); job++) {
        requireSameCopies(engine, work.add(new Engine(installation, robots.values(), once)));
      }
      for (int season = 1; season <= maxSeasons; season++) {
        for (Series series : allSeries) {
          series.results().add(work.result(battle(series, season)));
        }
        if (enough.test(fought)) {
          break;
        }
      }
      return new Fought(fought, work.spoiledBattles());
    }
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
    return new PlannedBattle(series.robots(), challenge.setup(), series.fingerprint(), season);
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

  private void requireSameCopies(Engine first, Engine another) throws IOException {
    List<Robot> all = List.copyOf(robots.values());
    if (!fingerprint(all, first).equals(fingerprint(all, another))) {
      throw new IOException("a robot was rebuilt while it was being copied: start again");
    }
  }

  private String fingerprint(List<Robot> field, Engine engine) {
    return engine.fingerprint(field, challenge.setup());
  }

  private Robot robot(String name) {
    return Objects.requireNonNull(robots.get(name));
  }
}
