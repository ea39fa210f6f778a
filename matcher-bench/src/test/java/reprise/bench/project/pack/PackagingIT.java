package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;
import reprise.bench.project.Shipped;

/** What goes into a package, and what is refused. {@code ProjectsIT} fights the packages. */
class PackagingIT {
  @TempDir Path scratch;
  private Path project;

  @BeforeEach
  void describeTheRobot() throws IOException {
    project = scratch.resolve("my robots");
    write("my/Bot.properties", "\uFEFFrobot.version=1.2 \r\nrobot.author.name=M\u00e9\r\n");
  }

  @Test
  void takesWhatTheRobotNeedsAndNoMore() throws IOException {
    robot("double x = util.Sizes.SIZE + reprise.gun.SimpleGun.class.hashCode();");
    write(
        "util/Sizes.java",
        "package util; public class Sizes { public static final int SIZE = 1; }");
    write("my/Other.java", "package my; public class Other extends robocode.Robot {}");
    for (String file :
        List.of(
            "my/table.txt",
            "my/Bot.data/a.dat",
            "my/Other.data/b.dat",
            "my/.secret",
            "notes.txt")) {
      write(file, "x");
    }

    Path jar = pack(project);

    assertThat(jar).hasFileName("my.Bot_1.2.jar");
    assertThat(namesIn(jar))
        .contains("reprise/gun/SimpleGun.class", "META-INF/LICENSE-reprise")
        .doesNotContain("reprise/gun/MeleeGun.class", "reprise/tactics/Pilot.class")
        .filteredOn(name -> !name.contains("reprise"))
        .containsExactly(
            "my/Bot.class",
            "my/Bot.data/a.dat",
            "my/Bot.properties",
            "my/table.txt",
            "util/Sizes.class");
    assertThat(text(jar, "my/Bot.properties"))
        .contains(
            "robot.classname=my.Bot\n", "robot.version=1.2\n", "robot.author.name=M\\u00E9\n");
    assertThat(pack(jar)).isEqualTo(jar);
  }

  @Test
  void takesTheClassesThatAreReachedByName() throws IOException {
    robot(
        """
        Object load(String name) throws Exception {
          Class.forName(getClass().getPackage().getName() + name);
          return Class.forName("reprise.gun.Simple" + name);
        }""");
    write("my/guns/Own.java", "package my.guns; public class Own {}");
    write("my/guns.txt", "first=reprise.budget.TurnTimer");

    assertThat(namesIn(pack(project)))
        .contains(
            "my/guns/Own.class", "reprise/gun/SimpleGun.class", "reprise/budget/TurnTimer.class")
        .doesNotContain("reprise/tactics/Pilot.class");
    assertThat(pack(project, true, false).resolve("sources.txt"))
        .content()
        .contains("my/guns/Own.java", "reprise/gun/SimpleGun.java");
  }

  @Test
  void aTeamGetsItsMembersAndTheirVersions() throws IOException {
    robot("");
    write("my/Mate.java", "package my; public class Mate extends robocode.TeamRobot {}");
    Path team = write("all/Pair.team", "team.members=my.Bot 0.9*, my.Mate*\nteam.version=3");

    Path jar = pack(team);

    assertThat(jar).hasFileName("all.Pair_3.jar");
    assertThat(text(jar, "all/Pair.team")).contains("team.members=my.Bot 1.2,my.Mate 3\n");
    assertThat(namesIn(jar)).contains("my/Bot.class", "my/Mate.class", "my/Mate.properties");
    assertThat(pack(jar)).isEqualTo(jar);
    Files.writeString(team, "team.version=4\nteam.members=" + "my.Mate,".repeat(6));
    refused(project).hasMessageContaining("at most 5");
  }

  @Test
  void namesEachCallThatTheSandboxBars() throws IOException {
    robot(
        """
        void never(java.lang.reflect.Field field) throws Exception {
          new java.io.FileOutputStream("x");
          Runnable hidden = () -> System.exit(1);
          java.util.function.Consumer<Boolean> open = field::setAccessible;
          new robocode.RobocodeFileOutputStream("allowed");
        }""");

    refused(project)
        .hasMessageContainingAll(
            "my/Bot.class uses new java.io.FileOutputStream",
            "java.lang.System.exit",
            "setAccessible")
        .hasMessageNotContaining("RobocodeFileOutputStream");
    assertThat(scratch.resolve("dist")).doesNotExist();
  }

  @Test
  void refusesAJarThatBreaksARule() throws IOException {
    robot("Object part = new Object() {};");
    Path jar = pack(project);

    assertThatThrownBy(() -> pack(jar, true, false)).hasMessageContaining("only checked");
    refused(Files.copy(jar, scratch.resolve("my.Bot_1.3.jar")))
        .hasMessageContaining("the jar must be my.Bot_1.2.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      byte[] bytes = Files.readAllBytes(zip.getPath("my/Bot.class"));
      bytes[7] = 55;
      Files.write(zip.getPath("my/Bot.class"), bytes);
      Files.delete(zip.getPath("my/Bot$1.class"));
    }
    refused(jar).hasMessageContainingAll("my/Bot.class is bytecode of Java 11", "my/Bot$1.class");
  }

  @Test
  void refusesPropertiesThatDisagreeAndSourcesThatDoNotCompile() throws IOException {
    robot("Object list = java.util.List.of();");
    refused(project).hasMessageContainingAll("as Java 8", "Bot.java:1");
    refused(project.resolve("my")).hasMessageContaining("the folder where its package starts");

    write("my/Bot.properties", "robot.classname=my.Old\nrobot.version=1");
    refused(project).hasMessageContaining("robot.classname=my.Old");
    write("my/Bot.properties", "robot.version=../1");
    refused(project).hasMessageContaining("the version '../1'");
  }

  @Test
  void sourcesWithAByteOrderMarkGiveTheSameJar() throws IOException {
    robot("String name = util.Names.NAME;");
    String names =
        "package util; public class Names { public static String NAME = \"J\u00e4ger\"; }";
    Path other = write("util/Names.java", names);
    byte[] clean = Files.readAllBytes(pack(project));

    write("my/Bot.java", "\uFEFF" + Files.readString(project.resolve("my/Bot.java")) + "\r\n");
    Files.writeString(other, "\uFEFF" + names, UTF_16LE);

    assertThat(pack(project, false, true)).hasBinaryContent(clean);
    assertThat(pack(project, true, false).resolve("util/Names.java"))
        .content(UTF_8)
        .isEqualTo(names);
    assertThat(other).content(UTF_16LE).isEqualTo("\uFEFF" + names);

    Files.writeString(other, names, ISO_8859_1);
    refused(project).hasMessageContainingAll("Names.java:1", "for encoding UTF-8");
  }

  @Test
  @EnabledIfSystemProperty(named = "sun.jnu.encoding", matches = "UTF-8")
  void findsARobotWhoseNameIsNotAscii() throws IOException {
    write(
        "m\u00f6/J\u00e4ger.java",
        "package m\u00f6; public class J\u00e4ger extends robocode.Robot {}");

    refused(project).hasMessageContainingAll("m\u00f6.J\u00e4ger", "no version");
  }

  @Test
  void aTeamInSrcGetsTheLicenceOfItsProject() throws IOException {
    write("src/my/Mate.java", "package my; public class Mate extends robocode.TeamRobot {}");
    write("LICENSE", "mine");
    Path team = write("src/my/Pair.team", "team.members=my.Mate,my.Mate\nteam.version=1");

    assertThat(text(pack(team), "META-INF/LICENSE")).isEqualTo("mine");
  }

  @Test
  void replacesAnotherBuildOnlyWhenTold() throws IOException {
    robot("");
    Path jar = pack(project);
    byte[] first = Files.readAllBytes(jar);
    assertThat(pack(project)).hasBinaryContent(first);

    robot("int more;");
    refused(project).hasMessageContaining("--replace");
    assertThat(jar).hasBinaryContent(first);
    assertThat(Files.readAllBytes(pack(project, false, true))).isNotEqualTo(first);
  }

  /** Reaching the library by name takes in all of it but the adapter for Tank Royale. */
  @Test
  void theWholeLibraryAndOurRobotAndTeamKeepTheRules() throws IOException {
    robot(
        """
        Object load() throws Exception {
          return Class.forName("reprise.b reprise.c reprise.g reprise.i reprise.m reprise.p reprise.re reprise.t");
        }""");
    Path ours = Shipped.file("robots", "reprise.Reprise_*.jar");
    Path team = Shipped.file("robots", "reprise.RepriseTeam_*.jar");

    assertThat(namesIn(pack(project))).contains("reprise/gun/GunFiles.class");
    assertThat(pack(ours)).isEqualTo(ours);
    assertThat(pack(team)).isEqualTo(team);
  }

  private void robot(String body) throws IOException {
    write("my/Bot.java", "package my; public class Bot extends robocode.TeamRobot { " + body + "}");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    return Files.writeString(project.resolve(name), text);
  }

  private Path pack(Path path) throws IOException {
    return pack(path, false, false);
  }

  private Path pack(Path path, boolean source, boolean replace) throws IOException {
    Path output = scratch.resolve("dist");
    return Path.of(
        new Packaging(path, null, null, source, output, replace, (jar, name) -> null, note -> {})
            .run()
            .path());
  }

  private AbstractThrowableAssert<?, ?> refused(Path path) {
    return assertThatThrownBy(() -> pack(path)).isInstanceOf(BadInputException.class);
  }

  private static List<String> namesIn(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  private static String text(Path jar, String name) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
    }
  }
}
