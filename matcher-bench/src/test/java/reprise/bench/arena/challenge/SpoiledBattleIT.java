package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Incidents.Incident;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.RobotCatalog;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

/**
 * Whose fault lost turns are, in the real engine. A thread that waits for another to initialise a
 * class is runnable and uses no CPU time, just like one in line for a processor. That starves a
 * robot here without a busy machine.
 */
@Isolated
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class SpoiledBattleIT {
  private static final String MINE = "mine.Mine";
  private static final String IDLE = "reprise.control.Idle";
  private static final BattleSetup ONE_ROUND = new BattleSetup(1, 400, 400);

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

  private static final String HELD_UP_FOR_LONG =
      gate(0, 1200) + "public void run() { execute(); starve(() -> new Gate0()); }";

  @TempDir Path directory;

  /** Without that wait, the robot would still be asleep when the engine ends the round. */
  @Test
  void theEngineWaitsForARobotInTheTurnOfItsDeath() throws IOException {
    BattleResult battle =
        fight(
            10_000,
            "sample.TrackFire",
            """
            public void onDeath(robocode.DeathEvent e) { nap(1500); out.println("last words"); }
            """);

    assertThat(battle.robots().get(0).console()).contains("last words");
    assertThat(battle.robots().get(0).timeouts().count()).isZero();
  }

  @Test
  void aRobotThatIsStoppedForItsOwnSlownessIsNotStarved() throws IOException {
    BattleResult battle =
        fight(2, IDLE, "public void run() { execute(); nap(1500); while (true) execute(); }");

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

    BattleResult battle = fight(15, IDLE, gates + "public void run() { execute();" + run + "}");

    RobotResult robot = battle.robots().get(0);
    assertThat(robot.timeouts().count()).isZero();
    assertThat(battle.starvedRobots()).contains(robot.name());
  }

  @Test
  void aRobotThatIsStoppedWhileHeldUpIsStarved() throws IOException {
    RobotResult robot = fight(10, IDLE, HELD_UP_FOR_LONG).robots().get(0);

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
            robots(installation, IDLE, HELD_UP_FOR_LONG),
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

  private static String gate(int number, int millis) {
    return "static class Gate%d { static { entered = true; nap(%d); } }".formatted(number, millis);
  }

  private BattleResult fight(int limitMillis, String opponent, String body) throws IOException {
    Installation installation = installation(limitMillis);
    List<Robot> robots = List.copyOf(robots(installation, opponent, body).values());
    try (Engine engine = new Engine(installation, robots, line -> {})) {
      return engine.fight(robots, ONE_ROUND);
    }
  }

  private static Installation installation(int limitMillis) throws IOException {
    return Installation.bundled().withTurnLimit(limitMillis * 1_000_000L);
  }

  private Map<String, Robot> robots(Installation installation, String opponent, String body)
      throws IOException {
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
