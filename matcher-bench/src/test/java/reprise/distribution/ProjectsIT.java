package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.project.NewProject;
import reprise.bench.project.RobotName;
import reprise.bench.project.pack.PackageReport;
import reprise.bench.project.pack.Packaging;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/**
 * From a new project to a robot that is handed in, with the real build tools and engine. {@code
 * DocsIT} runs the commands as the manual gives them.
 */
@DisabledOnOs(OS.WINDOWS)
class ProjectsIT {
  @TempDir Path scratch;
  private Distribution reprise;
  private Path project;

  @BeforeEach
  void unpack() throws IOException {
    reprise = new Distribution(scratch);
    project = scratch.resolve("my robot");
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void mavenBuildsTheProjectAndItsJarAndSourcesPlayAlike() throws Exception {
    NewProject.write(new RobotName("my.Robot"), project, false, false);
    // The project uses the plugins of this build, so there is nothing to fetch.
    program(
        project,
        Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
        "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
        "-B",
        "compile");
    PackageReport jar = pack("dist");
    JsonNode folder =
        succeeded(reprise.run("package", project, "--source", "--no-battle", "--json")).json();
    Path sources = scratch.resolve(folder.get("path").asText());
    String api = reprise.jar("engine", "robocode\\.api.*").toString();
    program(sources, "sh", "-c", "LC_ALL=C javac -cp \"$0\" @sources.txt", api);

    assertThat(Files.readAllLines(project.resolve("README.md"))).hasSize(5);
    for (String file :
        List.of(
            "my/Robot.class",
            "my/Robot.properties",
            "reprise/tactics/Pilot.class",
            "reprise/gun/SimpleGun.class")) {
      assertThat(project.resolve("target/classes").resolve(file)).isNotEmptyFile();
    }
    assertThat(jar.weightClass()).isEqualTo("MegaBot");
    assertThat(sources.resolve("LICENSE-reprise")).content().contains("Apache License");
    assertThat(sources.resolve("reprise/royale")).doesNotExist();
    JsonNode score = score(scratch.resolve("dist/my.Robot_1.0.jar"));
    assertThat(score.get("bulletDamage").asDouble()).isPositive();
    assertThat(score(sources)).isEqualTo(score);
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void theGradleBuildFights() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "gradle"))),
        "gradle is not on the path");
    NewProject.write(new RobotName("my.Robot"), project, true, false);

    program(project, "sh", "-c", "gradle --no-daemon --offline -g ../gradle build");

    assertThat(score(project.resolve("build/robot")).get("bulletDamage").asDouble()).isPositive();
  }

  @Test
  void aBotsLauncherCompilesAndStartsItWithTheApiAlone() throws Exception {
    NewProject.write(new RobotName("my.Scout"), project, false, true);
    pack("my bots");
    Path lib = Files.createDirectory(scratch.resolve("my bots/lib"));
    Files.copy(reprise.jar("api", "robocode-tankroyale.*"), lib.resolve("api.jar"));

    String start = "CLASSPATH= RUMBLE_SMOKE=1 XDG_CACHE_HOME=\"$PWD\" 'my bots/Scout/Scout.sh'";
    Outcome outcome = program(scratch, "sh", "-c", start);

    assertThat(outcome.out()).isEqualToIgnoringNewLines("RUMBLE_SMOKE_READY Scout");
    assertThat(scratch.resolve("my bots/Scout/Scout.cmd")).content().contains("my.Scout");
    assertThat(scratch.resolve("my bots/Scout/Scout.json")).content().contains("\"Scout\"");
    assertThat(scratch.resolve("my bots/Scout/src/reprise/classic")).doesNotExist();
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void aRobotThatThrowsInItsRoundIsNotWritten() throws Exception {
    Files.writeString(
        Files.createDirectories(project.resolve("my")).resolve("Bad.java"),
        "package my; public class Bad extends robocode.Robot {"
            + " public void run() { throw new IllegalStateException(\"oops\"); } }");

    Outcome outcome = reprise.run("package", project, "--robot-version=1", AMPLE_LIMIT);

    assertThat(outcome.status()).as(outcome.err()).isEqualTo(ExitCode.CHECK_FAILED);
    assertThat(outcome.out()).contains("not written", "oops");
    assertThat(scratch.resolve("dist")).doesNotExist();
  }

  private PackageReport pack(String output) throws IOException {
    Path folder = scratch.resolve(output);
    return new Packaging(project, null, null, false, folder, false, (jar, name) -> null, note -> {})
        .run();
  }

  private JsonNode score(Path robots) throws Exception {
    Object[] battle = {
      "battle",
      "my.Robot",
      "sample.SpinBot",
      "--robots",
      robots,
      "--rounds=1",
      "--seed=1",
      AMPLE_LIMIT,
      "--json"
    };
    return succeeded(reprise.run(battle)).json().at("/robots/0/parts");
  }

  private Outcome program(Path directory, String... command) throws Exception {
    return succeeded(reprise.runProgram(directory, List.of(command)));
  }

  private static Outcome succeeded(Outcome outcome) {
    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    return outcome;
  }
}
