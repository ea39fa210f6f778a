package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static reprise.bench.arena.challenge.HeldUpRobot.IDLE;
import static reprise.bench.arena.challenge.HeldUpRobot.MINE;
import static reprise.bench.arena.challenge.HeldUpRobot.ONE_ROUND;
import static reprise.bench.arena.challenge.HeldUpRobot.fight;
import static reprise.bench.arena.challenge.HeldUpRobot.gate;
import static reprise.bench.arena.challenge.HeldUpRobot.installation;
import static reprise.bench.arena.challenge.HeldUpRobot.robots;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Incidents.Incident;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

/** A robot that is held up, in the real engine. A busy machine only holds it up longer. */
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class SpoiledBattleIT {
  private static final String HELD_UP_FOR_LONG =
      gate(0, 2000) + "public void run() { execute(); starve(() -> new Gate0()); }";

  @TempDir Path directory;

  /** Without that wait, the robot would still be asleep when the engine ends the round. */
  @Test
  void theEngineWaitsForARobotInTheTurnOfItsDeath() throws IOException {
    BattleResult battle =
        fight(
            directory,
            10_000,
            "sample.TrackFire",
            """
            public void onDeath(robocode.DeathEvent e) { nap(1500); out.println("last words"); }
            """);

    assertThat(battle.robots().get(0).console()).contains("last words");
    assertThat(battle.robots().get(0).timeouts().count()).isZero();
  }

  @Test
  void aRobotThatIsStoppedWhileHeldUpIsStarved() throws IOException {
    RobotResult robot = fight(directory, 10, IDLE, HELD_UP_FOR_LONG).robots().get(0);

    assertThat(robot.timeouts().first())
        .extracting(Incident::message)
        .containsExactly(RobotResult.STARVED);
  }

  @Test
  void aChallengeFightsASpoiledBattleAgainAndNeverSavesIt() throws IOException {
    Installation installation = installation(10);
    Group group = new Group("", List.of(new Lineup(List.of(IDLE))));
    Path scores = directory.resolve("scores");
    List<String> notes = new CopyOnWriteArrayList<>();
    ChallengeRun run =
        new ChallengeRun(
            new Challenge("Starved", Scoring.PERCENT_SCORE, ONE_ROUND, List.of(group)),
            robots(directory, installation, IDLE, HELD_UP_FOR_LONG),
            installation,
            new SavedBattles(scores),
            1,
            notes::add);

    assertThatThrownBy(() -> run.fight(List.of(MINE), 1, seasons -> false))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("a busy machine spoiled mine.Mine against", "--cpu-constant");
    assertThat(notes).hasSize(Jobs.MAX_TRIES).allMatch(note -> note.contains("held up mine.Mine"));
    assertThat(scores).isDirectoryNotContaining("glob:**.json");
  }
}
