package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import reprise.bench.arena.battle.Protocol.Entrant;

/** A count of zero for the idle robot means something only if a robot in its seat can skip. */
@Isolated
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class IdleControlIT {
  @Test
  void aSlowRobotInTheIdleRobotsSeatIsSeenToSkip(@TempDir Path directory) throws IOException {
    Robot idle = Installation.idleRobot();
    Robot slow = new Robot("reprise.control.Slow", null, idle.source());
    ScratchHome home = new ScratchHome(directory.toRealPath());
    home.setTurnLimit(5_000_000);
    home.add(idle);
    List<Entrant> onTheField = List.of(home.entrant(idle), home.entrant(idle));
    EngineProcess engine = new EngineProcess(Installation.bundled(), home.directory());
    try {
      BattleResult result =
          engine.fight(
              new Protocol.Order(
                  onTheField,
                  new BattleSetup(2, 800, 600),
                  HouseRules.STANDARD,
                  home.entrant(slow),
                  null,
                  null,
                  null),
              round -> {});

      assertThat(result.robots()).hasSize(2);
      assertThat(result.idleSkipped().first()).extracting(SkippedTurns.Turn::round).contains(1, 2);
    } finally {
      engine.stop();
    }
  }
}
