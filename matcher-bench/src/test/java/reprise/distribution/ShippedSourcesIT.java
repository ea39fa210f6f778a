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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user can do with the zip alone: compile its sources, and find its POMs. */
class ShippedSourcesIT {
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

  @Test
  void theTacticsCompileAgainstTheLibraryAndTheGamesApis() throws IOException {
    Path botApi =
        FileUtils.toFile(
                dev.robocode.tankroyale.botapi.Bot.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation())
            .toPath();
    String dependencies =
        String.join(
            File.pathSeparator,
            "" + reprise.jar("lib", "matcher-\\d.*"),
            "" + reprise.jar("engine", "robocode\\.api.*"),
            "" + botApi);

    assertThat(
            compile(reprise.jar("api", "tactics-.*-sources\\.jar"), dependencies)
                .resolve("reprise/tactics/Pilot.class"))
        .exists();
    try (var javadoc = FileSystems.newFileSystem(reprise.jar("api", "tactics-.*-javadoc\\.jar"))) {
      assertThat(javadoc.getPath("reprise/tactics/Pilot.Builder.html")).exists();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"reprise\\.Reprise_.*", "reprise-sparring.jar", "reprise-controls.jar"})
  void aRobotCompilesAgainstRobocodesApiAlone(String jar) throws IOException {
    compile(reprise.jar("robots", jar), reprise.jar("engine", "robocode\\.api.*").toString());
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
}
