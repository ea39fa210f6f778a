package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.RobotCatalog;

/**
 * A robot that is starved without a busy machine. A thread that waits for another to initialise a
 * class is runnable and uses no CPU time, just like one in line for a processor.
 */
final class HeldUpRobot {
  static final String MINE = "mine.Mine";
  static final String IDLE = "reprise.control.Idle";
  static final BattleSetup ONE_ROUND = new BattleSetup(1, 400, 400);

  /** Each {@link #gate} that {@code starve} is given holds the robot up once. */
  private static final String SOURCE =
      """
      package mine;

      public class Mine extends robocode.AdvancedRobot {
        static volatile boolean entered;

        static void nap(long millis) {
          try { Thread.sleep(millis); } catch (InterruptedException e) {}
        }

        void starve(Runnable gate) {
          entered = false;
          new Thread(gate).start();
          while (!entered) execute();
          gate.run();
          execute();
        }

        %s
      }
      """;

  private HeldUpRobot() {}

  static String gate(int number, int millis) {
    return "static class Gate%d { static { entered = true; nap(%d); } }".formatted(number, millis);
  }

  static BattleResult fight(Path directory, int limitMillis, String opponent, String body)
      throws IOException {
    Installation installation = installation(limitMillis);
    List<Robot> robots = List.copyOf(robots(directory, installation, opponent, body).values());
    try (Engine engine = new Engine(installation, robots, line -> {})) {
      return engine.fight(robots, ONE_ROUND);
    }
  }

  static Installation installation(int limitMillis) throws IOException {
    return Installation.bundled().withTurnLimit(limitMillis * 1_000_000L);
  }

  static Map<String, Robot> robots(
      Path directory, Installation installation, String opponent, String body) throws IOException {
    Path classes = Files.createDirectory(directory.resolve("robots"));
    Path source = Files.writeString(directory.resolve("Mine.java"), SOURCE.formatted(body));
    String engine =
        installation.jars().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    String[] javac = {"--release", "8", "-cp", engine, "-d", classes.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    return new RobotCatalog(List.of(classes, installation.robotDirectories().get(0)), line -> {})
        .findAll(List.of(MINE, opponent));
  }
}
