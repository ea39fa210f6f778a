package reprise.bench.arena.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.PlannedBattle;
import reprise.bench.arena.challenge.SavedBattles;
import reprise.bench.arena.challenge.Shard;
import reprise.bench.arena.rank.RankReport.Band;
import reprise.bench.arena.rank.RankReport.Pairing;
import reprise.bench.arena.rank.RankRun.Replaced;
import reprise.bench.arena.rank.Ranking.Entry;

/** A small rumble of one-round battles, in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = "the engine needs a JDK from 17 to 23")
class RankRunIT {
  private static final BattleSetup ONE_ROUND = new BattleSetup(1, 400, 400);
  private static final Engine.Extras NO_EXTRAS = new Engine.Extras(null, null, null, null);
  private static final String FIGHTER =
      """
      public void run() { while (true) { setAhead(9 * Math.random()); turnGunRight(9); } }
      public void onScannedRobot(robocode.ScannedRobotEvent e) { fire(1 + Math.random()); }
      """;

  private static Installation installation;
  private static Path jars;

  @TempDir Path directory;

  @BeforeAll
  static void buildTheRumble(@TempDir Path scratch) throws IOException {
    installation = Installation.bundled().withTurnLimit(5_000_000_000L);
    jars = Files.createDirectory(scratch.resolve("Bob's $robots"));
    String engine =
        installation.jars().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> javac = new ArrayList<>(List.of("--release", "8", "-proc:none", "-cp", engine));
    List<String> names = List.of("Mine A B C D E Trained Abstract Throws Sleeps".split(" "));
    Map<String, String> bodies =
        Map.of(
            "Throws",
            "public Throws() { throw new IllegalStateException(); }",
            "Sleeps",
            "public void run() { while (true) try { Thread.sleep(999); execute(); } "
                + "catch (InterruptedException e) {} }");
    for (String name : names) {
      String source =
          "package r; public %s class %s extends robocode.AdvancedRobot { %s }"
              .formatted(
                  name.equals("Abstract") ? "abstract" : "",
                  name,
                  bodies.getOrDefault(name, FIGHTER));
      javac.add(Files.writeString(scratch.resolve(name + ".java"), source).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    for (String name : names) {
      try (FileSystem jar =
          FileSystems.newFileSystem(robot(name).source(), Map.of("create", "true"))) {
        Path folder = Files.createDirectory(jar.getPath("r"));
        Files.copy(scratch.resolve(name + ".class"), folder.resolve(name + ".class"));
        Files.writeString(
            folder.resolve(name + ".properties"),
            "robocode.version=1.9\nrobot.version=1\nrobot.classname=r." + name);
      }
    }
    Files.writeString(robot("Torn").source(), "not a jar");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void shardsReplaceTheSameOpponentsAndAPairingsCommandReplaysIt() throws Exception {
    assertThat(run("1").fight(new Shard(1, 2)) + run("2").fight(new Shard(2, 2))).isEqualTo(5);
    Path merged = Files.createDirectory(directory.resolve("merged"));
    for (String shard : List.of("1", "2")) {
      PathUtils.copyDirectory(
          directory.resolve(shard), merged, StandardCopyOption.REPLACE_EXISTING);
    }
    // With this gone, a run that fought anything would make it anew.
    Files.delete(merged.resolve(".claims"));

    RankReport report = report("merged");

    assertThat(merged.resolve(".claims")).doesNotExist();
    assertThat(report.pairings())
        .extracting(Pairing::opponent)
        .containsExactlyInAnyOrder("r.A 1", "r.B 1", "r.C 1", "r.D 1", "r.E 1");
    assertThat(report.pairings()).extracting(Pairing::score).isSorted();
    assertThat(report.replaced())
        .extracting(Replaced::opponent)
        .containsExactly("r.Abstract 1", "r.Gone 1", "r.Throws 1", "r.Torn 1");
    assertThat(report.text())
        .contains("Replaced r.Gone 1: missing", "it is abstract", "IllegalStateException");
    assertThat(report.robots()).isEqualTo(11);
    assertThat(report.bands().stream().mapToDouble(Band::pointsLost).sum())
        .isCloseTo(100 - report.aps(), within(1e-9));

    Pairing middle = report.pairings().get(2);
    assertThat(middle.score() % 50).as("a score that chance would not repeat").isPositive();
    String home = System.getProperty("reprise.home");
    String script =
        "reprise() { sh \"$0/bin/reprise\" \"$@\" --json >\"$1.json\"; }; " + middle.replay();
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script, home).directory(directory.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    assertThat(shell.redirectError(ProcessBuilder.Redirect.DISCARD).start().waitFor()).isZero();
    assertThat(
            new ObjectMapper()
                .readTree(directory.resolve("battle.json").toFile())
                .at("/robots/0/scorePercent")
                .asDouble())
        .isCloseTo(middle.score(), within(0.01));
    assertThat(directory).isDirectoryContaining("glob:**.br.html");
  }

  @Test
  void aSlowBattleStaysCalledOffUntilTheLimitIsRaised() throws IOException {
    SavedBattles saved = new SavedBattles(directory);
    PlannedBattle battle = battle("Mine", "Sleeps");
    try (Engine engine = new Engine(installation, battle.robots(), line -> {})) {
      assertThat(new Disqualifier(saved, 1, 1).fight(battle, engine, NO_EXTRAS)).isEmpty();
    }

    assertThat(new Disqualifier(saved, 1, 1).calledOff(battle)).isTrue();
    assertThat(new Disqualifier(saved, 2, 1).calledOff(battle)).isFalse();
    assertThatThrownBy(() -> new Disqualifier(saved, 1, 0).calledOff(battle))
        .hasMessageContainingAll("took more than 1 s", "--time-limit");
  }

  @Test
  void noOpponentIsBlamedForARobotThatCannotLoad() throws IOException {
    Disqualifier referee = new Disqualifier(new SavedBattles(directory), 600, 1);
    PlannedBattle battle = battle("Abstract", "A");
    try (Engine engine = new Engine(installation, battle.robots(), line -> {})) {
      assertThatThrownBy(() -> referee.fight(battle, engine, NO_EXTRAS))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("cannot load r.Abstract");
    }
    assertThat(directory).isEmptyDirectory();
  }

  private RankReport report(String scores) throws IOException {
    RankRun run = run(scores);
    run.fight(new Shard(1, 1));
    List<String> options = List.of("--robots=" + jars, "--cpu-constant=5000");
    return RankReport.of(run, new Replay("r.Mine", options, false, saved(scores)));
  }

  /** The seed is the first that draws each robot that cannot fight before one that can. */
  private RankRun run(String scores) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (String name : "A Mine Trained Gone B Abstract C D Torn E Throws".split(" ", -1)) {
      entries.add(new Entry("r." + name + " 1", 90 - 8 * entries.size()));
    }
    Ranking ranking = new Ranking("Test", entries);
    OpponentJars found = new OpponentJars(List.of(jars));
    RankRun.Arena arena =
        new RankRun.Arena(installation, ONE_ROUND, saved(scores), 1, 600, line -> {});
    for (long seed = 1; seed < 1000; seed++) {
      RankRun.Sample sample = new RankRun.Sample(ranking, found, List.of("r.Trained 2"), 5, seed);
      RankRun run = new RankRun(robot("Mine"), sample, arena);
      if (run.strata.stream()
          .map(stratum -> stratum.drawn(sample.seed()))
          .allMatch(drawn -> drawn.get(drawn.size() - 1).name().matches("r\\.[A-E] 1"))) {
        return run;
      }
    }
    throw new AssertionError("no seed draws them so");
  }

  private SavedBattles saved(String scores) throws IOException {
    return new SavedBattles(directory.resolve(scores));
  }

  private static PlannedBattle battle(String ours, String theirs) {
    return new PlannedBattle(List.of(robot(ours), robot(theirs)), ONE_ROUND, "f", 1, 1L);
  }

  private static Robot robot(String name) {
    return new Robot("r." + name, "1", jars.resolve("r." + name + "_1.jar"));
  }
}
