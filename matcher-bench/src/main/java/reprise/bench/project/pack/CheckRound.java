package reprise.bench.project.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Incidents.Incident;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.RobotCatalog;
import reprise.bench.arena.battle.RobotResult;

/**
 * One round in the real engine, which shows that a jar loads and plays by itself.
 *
 * @param faults what the robot threw, and why the engine stopped it
 */
public record CheckRound(String opponent, long turns, int score, List<String> faults) {
  /** The round is no test of speed, and a given limit saves the engine's calibration. */
  private static final long AMPLE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  public static CheckRound fight(
      Installation installation, Path jar, String className, Robot opponent, Consumer<String> notes)
      throws IOException {
    Robot robot =
        new RobotCatalog(List.of(jar), notes)
            .findAll(List.of(className))
            .values()
            .iterator()
            .next();
    List<Robot> robots = List.of(robot, opponent);
    Installation limited =
        installation.turnLimitNanos() == null
            ? installation.withTurnLimit(AMPLE_NANOS)
            : installation;
    try (Engine engine = new Engine(limited, robots, notes)) {
      BattleResult battle =
          engine.fight(
              robots, new BattleSetup(1, BattleSetup.DEFAULT_WIDTH, BattleSetup.DEFAULT_HEIGHT));
      RobotResult result = battle.robots().get(0);
      return new CheckRound(
          opponent.name(),
          battle.turns(),
          result.score(),
          Stream.concat(result.exceptions().first().stream(), result.timeouts().first().stream())
              .map(Incident::message)
              .distinct()
              .toList());
    }
  }
}
