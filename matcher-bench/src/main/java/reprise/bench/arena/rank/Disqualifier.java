package reprise.bench.arena.rank;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Engine.Extras;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.challenge.Jobs;
import reprise.bench.arena.challenge.PlannedBattle;
import reprise.bench.arena.challenge.SavedBattles;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Json;

/**
 * Decides that an opponent is broken or too slow. Why a battle has no result is saved among the
 * scores, so a resumed or merged run replaces the same opponents and does not try them again.
 */
final class Disqualifier implements Jobs.Referee {
  private static final int FORMAT = 1;
  private static final String ENDING = ".called-off.json";

  /** The saved form. {@code timeLimit} is in seconds, and 0 if time was not the cause. */
  private record CalledOff(int format, String reason, int timeLimit) {}

  private final SavedBattles saved;
  private final int timeLimitSeconds;
  private final int mostCalledOff;
  private final Map<String, String> reasons = new ConcurrentHashMap<>();

  /** With more than {@code mostCalledOff}, the fault is hardly the opponents', and the run ends. */
  Disqualifier(SavedBattles saved, int timeLimitSeconds, int mostCalledOff) {
    this.saved = saved;
    this.timeLimitSeconds = timeLimitSeconds;
    this.mostCalledOff = mostCalledOff;
  }

  /** Says why a battle does not count, or nothing if it does. */
  Optional<String> objection(PlannedBattle battle, Optional<BattleResult> result) {
    if (result.isEmpty()) {
      return Optional.of(Objects.requireNonNull(reasons.get(battle.key())));
    }
    RobotResult opponent = result.get().robots().get(1);
    int tolerated = battle.setup().rounds() / 4;
    if (opponent.timeouts().count() > tolerated) {
      return Optional.of("too slow: it " + opponent.timeouts().first().get(0).message());
    }
    // Many robots throw in every round, and fight as well as they do in the rumble.
    return opponent.exceptions().first().stream()
        .filter(fault -> opponent.exceptions().count() > tolerated)
        .filter(fault -> opponent.shots() == 0 || fault.message().contains("could not be started"))
        .findFirst()
        .map(fault -> "broken: " + fault.message());
  }

  @Override
  public boolean calledOff(PlannedBattle battle) throws IOException {
    Path file = saved.besideResult(battle, ENDING);
    if (!Files.exists(file)) {
      return false;
    }
    CalledOff earlier;
    String damaged = file + " is damaged, or from a later Reprise: delete it to try that opponent";
    try {
      earlier = new JsonMapper().readValue(file.toFile(), CalledOff.class);
    } catch (JacksonException e) {
      throw new BadInputException(damaged, e);
    }
    if (earlier == null || earlier.format() != FORMAT || earlier.reason() == null) {
      throw new BadInputException(damaged);
    }
    if (earlier.timeLimit() != 0 && earlier.timeLimit() < timeLimitSeconds) {
      return false;
    }
    count(battle, earlier);
    return true;
  }

  @Override
  public Optional<BattleResult> fight(PlannedBattle battle, Engine engine, Extras extras)
      throws IOException {
    Duration limit = Duration.ofSeconds(timeLimitSeconds);
    for (boolean again = false; ; again = true) {
      try {
        return Optional.of(engine.fight(battle.robots(), battle.setup(), extras, limit));
      } catch (Engine.TooSlowException e) {
        return callOff(battle, "too slow: " + e.getMessage(), timeLimitSeconds);
      } catch (IOException | BadInputException e) {
        if (e instanceof InterruptedIOException
            || String.valueOf(e.getMessage()).startsWith("cannot write")) {
          throw e;
        }
        // This fails too if the fault is the engine's or the ranked robot's, and ends the run.
        engine.fight(
            List.of(battle.robots().get(0), Installation.idleRobot()),
            new BattleSetup(1, battle.setup().width(), battle.setup().height()));
        if (again) {
          return callOff(battle, "broken: " + e.getMessage(), 0);
        }
      }
    }
  }

  private Optional<BattleResult> callOff(PlannedBattle battle, String reason, int timeLimit)
      throws IOException {
    CalledOff calledOff = new CalledOff(FORMAT, reason, timeLimit);
    try (AtomicFile file = new AtomicFile(saved.besideResult(battle, ENDING))) {
      Files.writeString(file.draft(), Json.format(calledOff));
      file.commit();
    }
    count(battle, calledOff);
    return Optional.empty();
  }

  private void count(PlannedBattle battle, CalledOff calledOff) throws IOException {
    reasons.put(battle.key(), calledOff.reason());
    if (reasons.size() > mostCalledOff) {
      throw new IOException(
          "%s battles were called off, too many for a fair sample; the last was %s%s"
              .formatted(
                  reasons.size(),
                  calledOff.reason(),
                  calledOff.timeLimit() == 0 ? "" : "; give a higher --time-limit"));
    }
  }
}
