package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.distribution.Distribution.Outcome;

/** What a user can do with the zip alone: compile its sources, and install its library. */
class ShippedSourcesIT {
  private static final String VERSION = System.getProperty("reprise.version");

  private static Distribution reprise;

  @TempDir Path folder;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void theLibraryCompilesWithNothingElseAndKeepsItsLineNumbers() throws IOException {
    Path classes = compile(reprise.jar("api", "matcher-.*-sources\\.jar"), "");

    assertThat(classes.resolve("reprise/gun/PatternGun.class")).exists();
    String source = "reprise/gun/MeleeGun.java";
    assertThat(Files.readAllLines(folder.resolve(source)))
        .hasSameSizeAs(Files.readAllLines(Path.of("../matcher/src/main/java", source)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"reprise\\.Reprise_.*", "reprise-sparring.jar", "reprise-controls.jar"})
  void aRobotCompilesAgainstRobocodesApiAlone(String jar) throws IOException {
    compile(reprise.jar("robots", jar), reprise.jar("engine", "robocode\\.api.*").toString());
  }

  @Test
  void theMavenExampleBuildsOnceTheLibraryIsInstalledFromTheZip() throws Exception {
    // Only the plugins are kept from earlier tests. The user's own repository is left alone.
    Path repository = Path.of("target/example-repository").toAbsolutePath();
    FileUtils.deleteDirectory(repository.resolve("reprise").toFile());
    String library = "matcher-" + VERSION;

    maven(
        reprise.home(),
        repository,
        "install:install-file",
        "-Dfile=lib/" + library + ".jar",
        "-DpomFile=api/" + library + ".pom",
        "-Dsources=api/" + library + "-sources.jar",
        "-Djavadoc=api/" + library + "-javadoc.jar");
    Path example = reprise.home().resolve("examples/maven");
    maven(example, repository, "compile");

    assertThat(example.resolve("target/classes/my/Hunter.class")).exists();
    assertThat(repository.resolve("reprise/matcher/" + VERSION).toFile().list())
        .contains(library + "-sources.jar", library + "-javadoc.jar");
  }

  /** Given only the jar, Maven 3.9 and later install the POM that is inside it. */
  @Test
  void thePomInsideTheLibraryIsTheOneBesideIt() throws IOException {
    try (var jar = FileSystems.newFileSystem(reprise.jar("lib", "matcher-\\d.*"))) {
      assertThat(Files.readString(jar.getPath("META-INF/maven/reprise/matcher/pom.xml")))
          .isEqualTo(Files.readString(reprise.jar("api", "matcher-.*\\.pom")))
          .doesNotContain("<parent>");
    }
  }

  @Test
  void theReadmeIsTheCheckoutsWithNoCommandForTheCheckout() throws IOException {
    String readme = Files.readString(reprise.home().resolve("README.md"));
    String original = Files.readString(Path.of("../README.md"));

    assertThat(readme)
        .doesNotContain("mvn verify", "mvn package", "mvn test", "target/", "<!--", "-->")
        .contains("export REPRISE=\"$PWD/reprise\"")
        .endsWith(original.substring(original.lastIndexOf("\n## ")));
  }

  /** Compiles a jar's sources, and none of its classes, as javac does in an ASCII locale. */
  private Path compile(Path jar, String dependencies) throws IOException {
    Distribution.unpack(jar, folder);
    Path classes = Files.createDirectory(folder.resolve("classes"));
    String classPath = classes + (dependencies.isEmpty() ? "" : File.pathSeparator + dependencies);
    List<String> javac =
        new ArrayList<>(
            List.of("--release=8", "-encoding", "US-ASCII", "-cp", classPath, "-d", "" + classes));
    try (Stream<Path> files = Files.walk(folder)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(javac::add);
    }
    var messages = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, javac.toArray(String[]::new));

    String said = messages.toString(Charset.defaultCharset());
    assertThat(status).as(said).isZero();
    assertThat(said).doesNotContain("unmappable");
    return classes;
  }

  private static void maven(Path directory, Path repository, String... arguments) throws Exception {
    Path mvn =
        Path.of(
            System.getProperty("maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn");
    List<String> command =
        new ArrayList<>(List.of(mvn.toString(), "-B", "-q", "-Dmaven.repo.local=" + repository));
    command.addAll(List.of(arguments));

    Outcome outcome = reprise.runProgram(directory, command);

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
  }
}
