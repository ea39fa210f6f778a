package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.bench.arena.challenge.HeldUpRobot.IDLE;
import static reprise.bench.arena.challenge.HeldUpRobot.fight;
import static reprise.bench.arena.challenge.HeldUpRobot.gate;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Incidents.Incident;
import reprise.bench.arena.battle.RobotResult;

/** Whose fault lost turns are, in the real engine, when nothing else holds the robot up. */
@Isolated
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class LostTurnsIT {
  @TempDir Path directory;

  @Test
  void aRobotThatIsStoppedForItsOwnSlownessIsNotStarved() throws IOException {
    BattleResult battle =
        fight(
            directory,
            2,
            IDLE,
            "public void run() { execute(); nap(1500); while (true) execute(); }");

    assertThat(battle.robots().get(0).timeouts().first())
        .extracting(Incident::message)
        .containsExactly(RobotResult.SKIPPED_TOO_MANY);
    assertThat(battle.robots().get(0).exceptions().first()).isEmpty();
    assertThat(battle.starvedRobots()).doesNotContain(battle.robots().get(0).name());
  }

  @Test
  void aRobotThatIsHeldUpOftenIsStarvedThoughNeverStopped() throws IOException {
    StringBuilder gates = new StringBuilder();
    StringBuilder run = new StringBuilder();
    for (int gate = 0; gate < 30; gate++) {
      gates.append(gate(gate, 120));
      run.append("starve(() -> new Gate").append(gate).append("());");
    }

    BattleResult battle =
        fight(directory, 15, IDLE, gates + "public void run() { execute();" + run + "}");

    RobotResult robot = battle.robots().get(0);
    assertThat(robot.timeouts().count()).isZero();
    assertThat(battle.starvedRobots()).contains(robot.name());
  }
}
