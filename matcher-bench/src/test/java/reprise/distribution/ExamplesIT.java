package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.distribution.Distribution.Outcome;

/** The examples, built apart from this project as their readers would, and put to work. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class ExamplesIT {

  /** The bytes that the engine lets a robot store. */
  private static final int QUOTA = 200_000;

  @TempDir Path scratch;
  private Distribution reprise;

  @BeforeEach
  void unpack() throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void withMaven() throws Exception {
    Path project = scratch.resolve("my robot");
    PathUtils.copyDirectory(reprise.home().resolve("examples/maven"), project);
    // Only the plugins are kept from earlier runs. The user's own repository is left alone.
    Path repository = Path.of("target/example-repository").toAbsolutePath();
    FileUtils.deleteDirectory(repository.resolve("reprise").toFile());
    List<String> installs =
        Files.readAllLines(reprise.home().resolve("docs/tactics.md")).stream()
            .filter(line -> line.startsWith("mvn install:"))
            .toList();
    assertThat(installs).hasSize(2);
    for (String install : installs) {
      maven(reprise.home(), repository, install.replace("$REPRISE/", "").replace("\"", ""));
    }
    maven(project, repository, "mvn package");

    assertThat(Files.readAllLines(project.resolve("src/main/java/my/Hunter.java")))
        .hasSizeLessThan(40);
    assertBeatsTheSamples(project.resolve("target/my.Hunter_1.0.jar"));
  }

  @Test
  void withTheEditorsCompilerAndThePackager() throws Exception {
    Path home = scratch.resolve("robocode");
    Path robots = Files.createDirectories(home.resolve("robots"));
    reprise.unpackLibrary(robots);
    PathUtils.copyDirectory(reprise.home().resolve("examples/editor"), robots);
    Path source = robots.resolve("my/Sniper.java");
    compileAsTheEditor(robots, source);
    Path jar = scratch.resolve("my.Sniper_1.0.jar");
    Outcome packaged = reprise.runInEngine(home, Packager.class, "my.Sniper*", jar.toString());

    assertThat(jar).as(packaged.out() + packaged.err()).exists();
    assertThat(Files.readAllLines(source)).hasSizeLessThan(40);
    assertBeatsTheSamples(jar);
  }

  @Test
  void theVeteranSavesInTheSandboxAndKeepsItsFileWhenTheQuotaIsFull() throws Exception {
    Path robots = compileExamples("editor");
    Path file = scratch.resolve("data/my/Veteran.data/sample.Crazy.gun");
    Path others = file.resolveSibling("others");

    assertThat(fightVeteran(robots)).doesNotContain("Loaded", "Not saved");
    byte[] saved = Files.readAllBytes(file);
    assertThat(saved).hasSizeBetween(50, 500);

    Files.write(others, new byte[QUOTA - saved.length + 1]);
    assertThat(fightVeteran(robots))
        .contains("Loaded " + saved.length + " bytes", "the data quota is full");
    assertThat(file).hasBinaryContent(saved);

    byte[] cut = Arrays.copyOf(saved, Math.max(50, saved.length / 2));
    Files.write(file, cut);
    Files.write(others, new byte[QUOTA - cut.length]);
    assertThat(fightVeteran(robots))
        .contains("Starting afresh: the saved gun is cut short")
        .doesNotContain("Not saved");
    assertThat(Files.readAllBytes(file)).isNotEqualTo(cut).hasSizeBetween(20, cut.length);
  }

  /** Returns all that was printed. */
  private String fightVeteran(Path robots) throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            "my.Veteran",
            "sample.Crazy",
            "--robots",
            robots,
            "--data",
            scratch.resolve("data"),
            "--rounds=2",
            "--seed=1",
            "--console",
            AMPLE_LIMIT);
    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    return outcome.out() + outcome.err();
  }

  /** Walls turns at each corner, which circular aim cannot foresee and a replay can. */
  @Test
  void theKnnGunOutshootsCircularAim() throws Exception {
    Path walls = Path.of("src/test/resources/recordings/sample.Walls.csv.gz").toAbsolutePath();

    Outcome outcome =
        reprise.run(
            "evaluate",
            walls,
            "--classpath",
            compileExamples("knn"),
            "--gun=my.KnnGun,circular",
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(hitRate(outcome.json(), "gun", "my.KnnGun"))
        .isGreaterThan(hitRate(outcome.json(), "gun", "circular") + 0.1);
  }

  /**
   * Linear aim hits the same robot about 45 % of the time if it only circles, and about 3 % if it
   * surfs.
   */
  @Test
  void theWaveSurferLearnsToDodgeLinearAim() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            "my.WaveSurfer",
            "reprise.sparring.LinearGun",
            "--robots",
            compileExamples("knn"),
            "--rounds=20",
            "--seed=1",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    JsonNode robots = outcome.json().get("robots");
    assertThat(hitRate(robots, "name", "reprise.sparring.LinearGun")).isLessThan(0.2);
    assertThat(hitRate(robots, "name", "my.WaveSurfer")).isGreaterThan(0.5);
  }

  /** An engine that runs out of its 512 MB shows as an exception, or breaks the battle off. */
  @Test
  void twentyMeleeRobotsFitInTheEnginesHeap() throws Exception {
    List<Object> command =
        new ArrayList<>(
            List.of(
                "battle",
                "--robots",
                compileExamples("melee"),
                "--rounds=1",
                "--seed=1",
                AMPLE_LIMIT,
                "--json"));
    command.addAll(Collections.nCopies(20, "my.Brawler"));

    Outcome outcome = reprise.run(command.toArray());

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().get("robots"))
        .hasSize(20)
        .allSatisfy(robot -> assertThat(robot.get("shots").asInt()).isPositive());
  }

  /** The third team is a scout that never fires, and a droid, which has only the scout's scans. */
  @Test
  void theTeamSharesItsScansAndTwoFitInTheEnginesHeap() throws Exception {
    Path robots = compileExamples("melee");
    compileAsTheEditor(
        robots,
        Files.writeString(
            robots.resolve("my/Blind.java"),
            "package my; public class Blind extends Wingman implements robocode.Droid {}"));
    compileAsTheEditor(
        robots,
        Files.writeString(
            robots.resolve("my/Scout.java"),
            "package my; public class Scout extends Wingman {"
                + " public robocode.Bullet setFireBullet(double power) { return null; } }"));
    Files.writeString(
        robots.resolve("my/Led.team"),
        "team.members=my.Scout,my.Blind\nrobocode.version=1.9.4.7\n");

    Outcome outcome =
        reprise.run(
            "battle",
            "my.Squad",
            "my.Squad",
            "my.Led",
            "--robots",
            robots,
            "--rounds=1",
            "--seed=1",
            "--width=1200",
            "--height=1200",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().get("robots"))
        .hasSize(3)
        .allSatisfy(robot -> assertThat(robot.get("shots").asInt()).isPositive());
  }

  @ParameterizedTest
  @ValueSource(strings = {"KnnGun", "WaveSurfer"})
  void aKnnExampleIsShortAndUsesOnlyThePublicApi(String name) throws IOException {
    assertThat(Files.readAllLines(reprise.home().resolve("examples/knn/my/" + name + ".java")))
        .hasSizeLessThanOrEqualTo(110)
        .noneMatch(line -> line.contains("reprise.internal"));
  }

  @Test
  void theZipHasTheLibrarysSourcesAndJavadoc() throws IOException {
    try (var sources = new ZipFile(reprise.jar("api", "matcher-.*-sources\\.jar").toFile());
        var javadoc = new ZipFile(reprise.jar("api", "matcher-.*-javadoc\\.jar").toFile())) {
      for (String type :
          List.of("gun/PatternGun", "match/KnnIndex", "physics/Wave", "replay/PlayItForward")) {
        assertThat(sources.getEntry("reprise/" + type + ".java")).as(type).isNotNull();
        assertThat(javadoc.getEntry("reprise/" + type + ".html")).as(type).isNotNull();
      }
      assertThat(javadoc.stream().map(ZipEntry::getName))
          .noneMatch(name -> name.contains("internal"));
    }
  }

  /** Returns a folder of robots with the library and one folder of examples. */
  private Path compileExamples(String folder) throws IOException {
    Path robots = Files.createDirectory(scratch.resolve("robots"));
    reprise.unpackLibrary(robots);
    PathUtils.copyDirectory(reprise.home().resolve("examples/" + folder), robots);
    compileAsTheEditor(robots, robots.resolve("my"));
    return robots;
  }

  private void compileAsTheEditor(Path robots, Path sources) throws IOException {
    String classPath = robots + File.pathSeparator + reprise.jar("engine", "robocode\\.api.*");
    var messages = new StringWriter();
    String[] ecj = {"-source", "1.5", "-nowarn", "-classpath", classPath, sources.toString()};

    assertThat(
            BatchCompiler.compile(ecj, new PrintWriter(messages), new PrintWriter(messages), null))
        .as("%s", messages)
        .isTrue();
  }

  private static double hitRate(JsonNode rows, String key, String name) {
    JsonNode row =
        rows.valueStream()
            .filter(candidate -> candidate.get(key).asText().startsWith(name))
            .findFirst()
            .orElseThrow();
    assertThat(row.get("shots").asInt()).as("the shots of %s", name).isGreaterThan(50);
    return row.get("hits").asDouble() / row.get("shots").asDouble();
  }

  private void assertBeatsTheSamples(Path jar) throws Exception {
    Path challenge =
        Files.writeString(
            scratch.resolve("samples.rrc"),
            "Samples\nPERCENT_SCORE\n4 rounds\nsample.Walls\nsample.SpinBot\n");

    Outcome outcome =
        reprise.run(
            "challenge", challenge, jar, "--seasons=1", "--scores=scores", AMPLE_LIMIT, "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().at("/groups/0/battles"))
        .hasSize(2)
        .allSatisfy(battle -> assertThat(battle.get("score").asDouble()).isGreaterThan(50));
  }

  private void maven(Path directory, Path repository, String line) throws Exception {
    Path mvn =
        Path.of(
            System.getProperty("maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn");
    List<String> command =
        new ArrayList<>(List.of(mvn.toString(), "-B", "-q", "-Dmaven.repo.local=" + repository));
    command.addAll(List.of(line.substring("mvn ".length()).split(" ", -1)));

    Outcome outcome = reprise.runProgram(directory, command);

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
  }
}
