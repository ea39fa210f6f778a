package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.BadInputException;

class RobotCatalogTest {
  private final List<String> notes = new ArrayList<>();

  @TempDir Path first;
  @TempDir Path second;

  @Test
  void takesTheVersionOfTheDescriptorOrOfTheJarsName() throws IOException {
    Path jar = jar(first.resolve("a.Gun_9.9.jar"), "a.Gun", "1.0 ");

    assertThat(List.of(find("a.Gun"), find("a.Gun  1.0"), find("a.Gun 9.9"), find(jar.toString())))
        .containsOnly(new Robot("a.Gun", "1.0", jar));
  }

  @Test
  void theFirstDirectoryWinsEvenWithUnpackagedClasses() throws IOException {
    jar(second.resolve("old.jar"), "a.Gun", "1.0");
    Files.createFile(Files.createDirectory(first.resolve("a")).resolve("Gun.class"));

    assertThat(find("a.Gun").source()).isEqualTo(first);
    assertThat(find("a.Gun 1.0").source()).isEqualTo(second.resolve("old.jar"));
  }

  @Test
  void listsTheVersionsOfAnAmbiguousName() throws IOException {
    jar(first.resolve("1.jar"), "a.Gun", "1.0");
    jar(first.resolve("2.jar"), "a.Gun", "2.0");

    assertThatThrownBy(() -> find("a.Gun"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("a.Gun is ambiguous: name one of a.Gun 1.0, a.Gun 2.0");
  }

  @Test
  void namesEveryMissingRobotWithNearMissesAndBrokenJars() throws IOException {
    jar(first.resolve("1.jar"), "a.Gun", "1.0");
    Files.writeString(first.resolve("cut-off.jar"), "PK");
    RobotCatalog catalog = new RobotCatalog(List.of(first), notes::add);

    assertThat(catalog.findAll(List.of("a.Gun"))).hasSize(1);
    assertThatThrownBy(() -> catalog.findAll(List.of("a.Gun 2.0", "gun", "b.Other")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "a.Gun 2.0 (there is a.Gun 1.0), gun (there is a.Gun 1.0), b.Other;", "cut-off.jar");
  }

  @ParameterizedTest
  @CsvSource({
    "a.Gun_1.jar, a.Gun",
    "a.Team_2.jar, a.Team",
    "A.gun_9 (1).jar, a.Gun",
    "moved.Gun_1.jar, a.Gun",
    "Gun.zip, a.Gun",
    "download.jar, a.Team"
  })
  void aJarOfSeveralMeansTheOneThatItIsNamedAfterOrElseTheTeam(String file, String meant)
      throws IOException {
    String team = "team.members=a.Gun 1,a.Droid\nteam.version=2";
    Path jar =
        zip(
            first.resolve(file),
            "a/Gun.properties",
            "robot.version=1",
            "a/Gun.class",
            "",
            "a/Droid.class",
            "",
            "a/Team.team",
            team);

    assertThat(find(jar.toString()).className()).isEqualTo(meant);
  }

  @Test
  void aJarThatSaysNothingIsAmbiguousAndCanBeGivenAsAPlace() throws IOException {
    Path jar =
        zip(
            first.resolve("both.jar"),
            "a/A.properties",
            "robot.classname=a.Wrong",
            "a/A.class",
            "",
            "a/B.properties",
            "",
            "a/B.class",
            "",
            "a/Gone.properties",
            "robot.classname=a.Gone");

    assertThatThrownBy(() -> find(jar.toString())).hasMessageEndingWith("name one of a.A, a.B");
    assertThat(
            new RobotCatalog(List.of(jar), notes::add).findAll(List.of("a.B")).get("a.B").source())
        .isEqualTo(jar);
  }

  @Test
  void aStarTellsTheUnpackagedBuildFromTheJarBesideIt() throws IOException {
    Path jar = jar(first.resolve("a.Gun_1.0.jar"), "a.Gun", "1.0");
    Files.createFile(Files.createDirectory(first.resolve("a")).resolve("Gun.class"));
    Files.writeString(first.resolve("a/Gun.properties"), "robot.version=1.0");

    assertThat(Stream.of(find("a.Gun*"), find("a.Gun 1.0*"), find("a.Gun 1.0* (2)")))
        .containsOnly(new Robot("a.Gun", "1.0", first));
    assertThat(find("a.Gun 1.0").source()).isEqualTo(jar);
    assertThatThrownBy(() -> find("a.Gun")).hasMessageEndingWith("one of a.Gun 1.0, a.Gun 1.0*");
  }

  @Test
  void twoBuildsOfOneNameAreToldApartByPathAndNeverGuessed() throws IOException {
    Path older = jar(first.resolve("1.jar"), "a.Gun", "1.0");
    Path newer = jar(first.resolve("2.jar"), "a.Gun", "1.0 ");

    assertThatThrownBy(() -> find("a.Gun")).hasMessageContaining(older + " and " + newer);
    assertThat(find(newer.toString()).source()).isEqualTo(newer);
    Path named = jar(first.resolve("a.Gun_1.0.jar"), "a.Gun", "1.0");
    assertThat(find("a.Gun").source()).isEqualTo(named);
  }

  @Test
  void findsAnEclipseProjectsOutputAndNamesATeamsMissingMember() throws IOException {
    Files.writeString(
        first.resolve(".classpath"),
        "<classpath><classpathentry kind='output' path='bin'/></classpath>");
    Path classes = Files.createDirectories(first.resolve("bin/a"));
    Files.createFile(classes.resolve("Zip.class"));
    Files.writeString(classes.resolve("Pair.team"), "team.members=a.Zip*,a.Lost 1.0");

    assertThat(find("a.Zip").source()).isEqualTo(first.resolve("bin"));
    assertThat(find("a.Pair").members()).containsOnlyKeys("a.Zip*");
    assertThat(notes).singleElement().asString().endsWith("as in Robocode: a.Lost 1.0");
    Files.writeString(classes.resolve("Pair.team"), "team.members=a.Lost 1.0");
    assertThatThrownBy(() -> find("a.Pair"))
        .hasMessageStartingWith("missing robots: a.Lost 1.0 of the team a.Pair;");
  }

  @Test
  void looksForAJarsBareNameInTheDirectories() throws IOException {
    Path jar = jar(second.resolve("a.Gun_1.0.jar"), "a.Gun", "1.0");

    assertThat(find("a.Gun_1.0.jar").source()).isEqualTo(jar);
    assertThatThrownBy(() -> find("old/a.Gun_1.0.jar")).hasMessageEndingWith("no such file");
    assertThatThrownBy(() -> find("a.Gun_1.0")).hasMessageContaining("(there is a.Gun 1.0)");
  }

  @Test
  void aClassFileMeansTheUnpackagedBuildThatItIsPartOf() throws IOException {
    Path file = compiled(second.resolve("old build/bin"));
    Files.writeString(file.resolveSibling("Robot.properties"), "robot.version=3");
    compiled(first);

    assertThat(find(file.toString()))
        .isEqualTo(
            new Robot(Robot.class.getName(), "3", second.resolve("old build/bin").toRealPath()));
    Path moved = Files.move(file, second.resolve("Moved.class"));
    assertThatThrownBy(() -> find(moved.toString()))
        .hasMessage(moved + " is not a class in the folders of its package");
    assertThatThrownBy(() -> find(second.toString())).hasMessageContaining("is a folder");
  }

  @Test
  void pointsToAClassInAnotherFolderAndToASourceThatIsNotCompiled() throws IOException {
    Path source = Files.createFile(first.resolve("Robot.java"));
    assertThatThrownBy(() -> find("a.Robot")).hasMessageContaining(source + " is not compiled");

    Path file = compiled(first.resolve("target/classes"));
    assertThatThrownBy(() -> find(Robot.class.getName())).hasMessageContaining("there is " + file);
    assertThatThrownBy(() -> find("robot")).hasMessageContaining("there is " + file);
  }

  /** Any real class will do. */
  private static Path compiled(Path root) throws IOException {
    Path file = root.resolve("reprise/bench/arena/battle/Robot.class");
    FileUtils.copyURLToFile(Robot.class.getResource("Robot.class"), file.toFile());
    return file;
  }

  private Robot find(String name) throws IOException {
    return new RobotCatalog(List.of(first, second), notes::add).findAll(List.of(name)).get(name);
  }

  private static Path jar(Path file, String className, String version) throws IOException {
    String stem = className.replace('.', '/');
    return zip(
        file, stem + ".properties", "robot.version=" + version + "\r\n", stem + ".class", "");
  }

  private static Path zip(Path file, String... namesAndTexts) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(StandardCharsets.ISO_8859_1));
      }
    }
    return file;
  }
}
