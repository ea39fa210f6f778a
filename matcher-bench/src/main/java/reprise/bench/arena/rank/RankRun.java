package reprise.bench.arena.rank;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.RobotCatalog;
import reprise.bench.arena.challenge.Jobs;
import reprise.bench.arena.challenge.PlannedBattle;
import reprise.bench.arena.challenge.SavedBattles;
import reprise.bench.arena.challenge.Shard;
import reprise.bench.arena.rank.Ranking.Entry;

/**
 * Fights one battle in each stratum of a ranking. An opponent that cannot fight is replaced by the
 * next one drawn from its own stratum, so a shard needs to know nothing of the others.
 */
public final class RankRun {
  /** RoboRumble's duels. */
  public static final BattleSetup RUMBLE = new BattleSetup(35, 800, 600);

  /** The fewest battles that give an interval. */
  public static final int MIN_BATTLES = 5;

  /**
   * Whom to draw.
   *
   * @param excluded the names of robots that count in the APS, but are not fought in any version
   */
  public record Sample(
      Ranking ranking, OpponentJars jars, Collection<String> excluded, int battles, long seed) {}

  /** Where and how to fight. {@code timeLimitSeconds} is for one battle. */
  public record Arena(
      Installation installation,
      BattleSetup setup,
      SavedBattles saved,
      int jobs,
      int timeLimitSeconds,
      Consumer<String> notes) {}

  /** An opponent that was drawn and does not count. */
  public record Replaced(String opponent, String reason) {}

  /** A battle that counts. */
  public record Duel(Entry opponent, PlannedBattle battle, BattleResult result) {}

  /** A stratum, with the members that are still to be tried. */
  private record Queue(int stratum, Deque<Entry> untried) {}

  private record Attempt(Queue queue, Entry opponent, PlannedBattle battle) {}

  final Robot robot;
  final Sample sample;
  final List<Stratum> strata;
  final SortedMap<Integer, Duel> duels = new TreeMap<>();
  final SortedMap<String, Replaced> replaced = new TreeMap<>();
  private final Arena arena;
  private final Set<String> excludedClasses;
  private final List<Engine> engines = new ArrayList<>();
  int spoiledBattles;

  /** Refuses a sample that could not stand for the ranking. */
  public RankRun(Robot robot, Sample sample, Arena arena) {
    if (!robot.members().isEmpty()) {
      throw new BadInputException(robot.name() + " is a team, and rank fights duels");
    }
    this.robot = robot;
    this.sample = sample;
    this.arena = arena;
    excludedClasses = sample.excluded().stream().map(Ranking::classOf).collect(Collectors.toSet());
    strata =
        Stratum.cut(
            sample.ranking().opponentsOf(robot.className()),
            entry -> !isExcluded(entry) && sample.jars().find(entry).isPresent(),
            sample.battles());
    requireEnough(strata.size());
    if (strata.size() < sample.battles()) {
      arena.notes().accept("There are only " + strata.size() + " opponents to fight");
    }
  }

  /** Fights a shard's strata, or reads them from the saved battles. Returns how many count. */
  public int fight(Shard shard) throws IOException {
    List<Queue> open = new ArrayList<>();
    for (int i = 0; i < strata.size(); i++) {
      if (shard.takes(i)) {
        open.add(new Queue(i, new ArrayDeque<>(strata.get(i).drawn(sample.seed()))));
      }
    }
    Disqualifier referee =
        new Disqualifier(arena.saved(), arena.timeLimitSeconds(), Math.max(3, strata.size() / 5));
    try (Jobs work = new Jobs(arena.saved(), referee, arena.notes())) {
      while (engines.size() < Math.min(arena.jobs(), open.size())) {
        engines.add(work.add(arena.installation(), List.of(robot), arena.setup()));
      }
      while (!open.isEmpty()) {
        open = tryNext(open, work, referee);
      }
      spoiledBattles = work.spoiledBattles();
    }
    return duels.size();
  }

  /** Tries one more opponent in each stratum, and returns the strata that need another. */
  private List<Queue> tryNext(List<Queue> open, Jobs work, Disqualifier referee)
      throws IOException {
    List<Attempt> attempts = new ArrayList<>();
    for (Queue queue : open) {
      next(queue).ifPresent(attempts::add);
    }
    work.plan(attempts.stream().map(Attempt::battle).toList());
    List<Queue> stillOpen = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Optional<BattleResult> result = work.result(attempt.battle());
      Optional<String> objection = referee.objection(attempt.battle(), result);
      if (objection.isPresent()) {
        replace(attempt.opponent(), objection.get());
        stillOpen.add(attempt.queue());
      } else {
        Duel duel = new Duel(attempt.opponent(), attempt.battle(), result.orElseThrow());
        duels.put(attempt.queue().stratum(), duel);
      }
    }
    work.awaitIdle();
    return stillOpen;
  }

  private Optional<Attempt> next(Queue queue) throws IOException {
    for (Entry entry; (entry = queue.untried().poll()) != null; ) {
      Optional<Path> jar = sample.jars().find(entry);
      if (isExcluded(entry)) {
        continue;
      } else if (jar.isEmpty()) {
        replace(entry, "missing");
        continue;
      }
      try {
        return Optional.of(new Attempt(queue, entry, admit(jar.get().toString())));
      } catch (BadInputException e) {
        replace(entry, "broken: " + e.getMessage());
      }
    }
    return Optional.empty();
  }

  private PlannedBattle admit(String jar) throws IOException {
    Map<String, Robot> found = new RobotCatalog(List.of(), arena.notes()).findAll(List.of(jar));
    List<Robot> pair = List.of(robot, Objects.requireNonNull(found.get(jar)));
    for (Engine engine : engines) {
      engine.admit(pair.get(1));
    }
    String fingerprint = engines.get(0).fingerprint(pair, arena.setup());
    return new PlannedBattle(pair, arena.setup(), fingerprint, 1, sample.seed());
  }

  private void replace(Entry opponent, String reason) {
    replaced.put(opponent.name(), new Replaced(opponent.name(), reason));
  }

  private boolean isExcluded(Entry entry) {
    return excludedClasses.contains(entry.className());
  }

  static void requireEnough(int opponents) {
    if (opponents < MIN_BATTLES) {
      throw new BadInputException(
          "rank needs " + MIN_BATTLES + " opponents that can fight, and there are " + opponents);
    }
  }
}
