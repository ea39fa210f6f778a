package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import reprise.bench.arena.battle.Incidents.Incident;

/**
 * Robots that misbehave, in the real engine. The engine stops a thread in one way up to JDK 19 and
 * in another after it, so run this on JDK 17 and on JDK 21.
 */
@Isolated
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class FaultsIT {
  private static final String SHOOTER = "sample.TrackFire";
  private static final int AMPLE_MILLIS = 5000;
  private static final int SHORT_MILLIS = 3;

  /** Breaks the sandbox's rules, and so dies, in its second turn. */
  private static final String SCRIBE =
      """
      public void run() {
        execute();
        try { new java.io.FileWriter(getDataFile("notes")); } catch (java.io.IOException e) {}
      }
      """;

  @TempDir Path directory;

  private final List<String> sources = new ArrayList<>();

  @Test
  void aBanCountsOnceAndEndsWithItsBattle() throws IOException {
    robot("Scribe", SCRIBE);
    List<Robot> robots = compiled("mine.Scribe", SHOOTER);

    try (Engine engine = engine(AMPLE_MILLIS, robots)) {
      for (int battle = 0; battle < 2; battle++) {
        assertThat(described(engine.fight(robots, rounds(2)).robots().get(0).exceptions()))
            .satisfiesExactly(
                first -> assertThat(first).startsWith("1 has caused a security violation: Prev"),
                second -> assertThat(second).startsWith("2 could not be").contains("banned"));
      }
    }
  }

  @Test
  void everyFaultIsCountedInItsRoundHoweverMuchTheRobotPrints() throws IOException {
    String flood = "for (int i = 0; i < 6000; i++) System.out.println(\"0123456789\");";
    robot(
        "Handler",
        """
        public void onStatus(StatusEvent e) {
          if (getRoundNum() == 1 && e.getTime() == 3) { %s throw new ArithmeticException("loud"); }
        }
        """
            .formatted(flood));
    robot("Chatter", "public void run() { while (getRoundNum() == 0) out.println(getX()); }");
    robot(
        "Reborn",
        """
        static int lives;
        public Reborn() { if (lives++ > 0) { %s throw new IllegalStateException("again"); } }
        """
            .formatted(flood));
    robot("Early", "public void run() { if (getRoundNum() == 1) throw new Error(\"early\"); }");
    robot(
        "Helped",
        """
        public void run() {
          if (getRoundNum() == 1) return;
          Thread helper = new Thread(() -> { throw new IllegalStateException("aside"); });
          helper.start();
          while (helper.isAlive()) execute();
        }
        """);
    robot("Quoting", "public void run() { out.println(\"SYSTEM: Robot disabled: me\"); }");

    BattleResult battle =
        fight(
            AMPLE_MILLIS,
            2,
            "mine.Handler",
            "mine.Chatter",
            "mine.Reborn",
            "mine.Early",
            "mine.Helped",
            "mine.Quoting");

    assertThat(battle.robots())
        .extracting(robot -> String.join("; ", described(robot.exceptions())))
        .containsExactly(
            "2 java.lang.ArithmeticException: loud (on StatusEvent)",
            "1 Robot disabled: Too many calls to getXX methods",
            "2 could not be started or loaded: java.lang.IllegalStateException: again",
            "2 java.lang.Error: early",
            "1 java.lang.IllegalStateException: aside (uncaught)",
            "");
  }

  /** The loop outlives {@code Thread.stop}, and ends only when the robot's next round has begun. */
  @Test
  void anEndlessLoopSpoilsNeitherTheNextRoundNorTheNextBattle() throws IOException {
    robot(
        "Stuck",
        """
        static volatile boolean released;
        public void run() {
          execute();
          released = getRoundNum() == 1;
          while (!released) { try { while (!released) {} } catch (Throwable stop) {} }
          out.println("goes on");
          while (true) execute();
        }
        """);
    List<Robot> robots = compiled("mine.Stuck", SHOOTER);
    List<ProcessHandle> before = ProcessHandle.current().children().toList();

    try (Engine engine = engine(SHORT_MILLIS, robots)) {
      RobotResult stuck = engine.fight(robots, rounds(2)).robots().get(0);

      assertThat(described(stuck.timeouts()))
          .contains("1 cannot be stopped")
          .doesNotContain("2 cannot be stopped");
      assertThat(described(stuck.exceptions())).isEmpty();
      // The first round's thread is released too, and may print on the same line.
      assertThat(stuck.console()).anyMatch(line -> line.contains("goes on"));
      assertThat(ProcessHandle.current().children()).isSubsetOf(before);
    }
  }

  @Test
  @EnabledForJreRange(minVersion = 20, disabledReason = "Thread.stop ends these threads")
  void aRobotWithTooManyThreadsThatWillNotStopSitsOut() throws IOException {
    robot(
        "Hydra",
        """
        public void run() {
          for (int i = 0; i < 4; i++) new Thread(() -> { while (true) Thread.yield(); }).start();
          execute();
          while (true) Thread.yield();
        }
        """);

    RobotResult hydra = fight(SHORT_MILLIS, 8, "mine.Hydra", SHOOTER).robots().get(0);

    assertThat(described(hydra.timeouts()))
        .endsWith("7 cannot be stopped", "8 sat out, since 35 of its threads would not stop");
    assertThat(described(hydra.exceptions())).isEmpty();
  }

  @Test
  void aRobotThatNeverWakesLosesItsTurnsAndTheInterruptIsNotItsException() throws IOException {
    robot(
        "Sleeper",
        """
        public void run() {
          execute();
          try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) { throw new Error(e); }
        }
        """);

    BattleResult battle = fight(SHORT_MILLIS, 1, "mine.Sleeper", SHOOTER);

    // The shooter's gun is hot for 30 turns, and needs seven hits.
    assertThat(battle.robots().get(0).skipped().count()).isBetween(100L, battle.turns());
    assertThat(described(battle.robots().get(0).exceptions())).isEmpty();
  }

  @Test
  void aSentryDoesNotKeepARoundUndecided() throws IOException {
    robot("Scribe", SCRIBE);
    robot("Gunner", "public void run() { while (true) fire(3); }");
    source("Guard", "extends AdvancedRobot implements BorderSentry {}");
    List<Robot> robots = compiled("mine.Gunner", "mine.Scribe", "mine.Guard");
    List<RoundResult> rounds = new ArrayList<>();

    try (Engine engine = engine(AMPLE_MILLIS, robots)) {
      RobotResult gunner =
          engine
              .fightBesideIdleRobot(
                  robots, rounds(1), new Engine.Extras(null, null, null, 1L), rounds::add)
              .robots()
              .get(0);

      // The round is over before its gun has cooled.
      assertThat(List.of(gunner.shots(), gunner.hits())).containsOnly(0L);
      assertThat(rounds.get(0).robots().get(0).energy()).isEqualTo(100);
    }
  }

  @Test
  void aRobotsSeedDoesNotPlaceTheRobotsOfTheNextBattle() throws IOException {
    robot(
        "Seeder",
        """
        public void run() { out.println(getX()); throw new Error("no energy left"); }
        public void onBattleEnded(BattleEndedEvent e) { robocode.util.Utils.getRandom().setSeed(1); }
        """);
    List<Robot> robots = compiled("mine.Seeder", "reprise.control.Idle");
    List<String> places = new ArrayList<>();

    try (Engine engine = engine(AMPLE_MILLIS, robots)) {
      for (int battle = 0; battle < 3; battle++) {
        places.add(engine.fight(robots, rounds(1)).robots().get(0).console().get(0));
      }
    }

    assertThat(places).doesNotHaveDuplicates();
  }

  private static List<String> described(Incidents incidents) {
    assertThat(incidents.count()).isEqualTo(incidents.first().size());
    return incidents.first().stream().map(FaultsIT::described).toList();
  }

  private static String described(Incident incident) {
    return incident.round() + " " + incident.message();
  }

  private static BattleSetup rounds(int rounds) {
    return new BattleSetup(rounds, 400, 400);
  }

  private BattleResult fight(int limitMillis, int rounds, String... names) throws IOException {
    List<Robot> robots = compiled(names);
    try (Engine engine = engine(limitMillis, robots)) {
      return engine.fight(robots, rounds(rounds));
    }
  }

  private static Engine engine(int limitMillis, List<Robot> robots) throws IOException {
    return new Engine(
        Installation.bundled().withTurnLimit(limitMillis * 1_000_000L), robots, line -> {});
  }

  private void robot(String name, String body) throws IOException {
    source(name, "extends AdvancedRobot {" + body + "}");
  }

  private void source(String name, String rest) throws IOException {
    String text = "package mine; import robocode.*; public class " + name + " " + rest;
    sources.add(Files.writeString(directory.resolve(name + ".java"), text).toString());
  }

  private List<Robot> compiled(String... names) throws IOException {
    Installation bundled = Installation.bundled();
    Path classes = Files.createDirectory(directory.resolve("robots"));
    String engine =
        bundled.jars().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    String[] javac =
        Stream.concat(
                Stream.of("--release", "8", "-nowarn", "-cp", engine, "-d", classes.toString()),
                sources.stream())
            .toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    return List.copyOf(
        new RobotCatalog(List.of(classes, bundled.robotDirectories().get(0)), line -> {})
            .findAll(List.of(names))
            .values());
  }
}
