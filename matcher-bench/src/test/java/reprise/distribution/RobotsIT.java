package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** Robots as people keep them, in the real engine. Each says in its console which build it is. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class RobotsIT {
  /** Prints its file's length, then makes it a byte longer, and deletes another file. */
  private static final String COUNTER =
      """
      java.io.File file = new java.io.File(getDataDirectory(), "count");
      out.println("bytes=" + file.length());
      new java.io.File(getDataDirectory(), "spent").delete();
      byte[] longer = new byte[(int) file.length() + 1];
      try (java.io.OutputStream saved = new robocode.RobocodeFileOutputStream(file)) {
        saved.write(longer);
      }
      """;

  private static Distribution reprise;

  @TempDir Path directory;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void eachFolderKeepsItsOwnBuildsDataAndResources() throws Exception {
    for (String build : List.of("new", "old")) {
      compile(build, "Part", "class Part { static String build() { return \"" + build + "\"; } }");
      write(build + "/own/Mine.data/table.txt", build.equals("new") ? "1234" : "1");
    }
    write("new/own/weights.txt", "7");
    robot(
        "new",
        "Mine",
        """
        out.println("mine=" + Part.build());
        out.println("bytes=" + new java.io.File(getDataDirectory(), "table.txt").length());
        out.println("weight=" + (char) Mine.class.getResourceAsStream("weights.txt").read());
        """);
    robot("old", "Mine", "out.println(\"mine=stale\");");
    robot("old", "Foe", "out.println(\"foe=\" + Part.build());");

    Outcome outcome = battle("own.Mine*", "own.Foe", place("new"), place("old"));

    assertThat(outcome.err()).contains("mine=new", "bytes=4", "weight=7", "foe=old");
    assertThat(
            battle(directory.resolve("old/own/Mine.class"), directory.resolve("new/own/Mine.class"))
                .err())
        .contains("(1): mine=stale", "(2): mine=new");
  }

  @Test
  void teamsGetTheirOwnMembersFromFoldersAndInnerJars() throws Exception {
    for (String build : List.of("loose", "inner", "single")) {
      robot(build, "Mate", "out.println(\"mate=" + build + "\");");
      write(build + "/own/Mate.properties", "robot.version=1.0");
    }
    write("loose/own/Pair.team", "team.members=own.Mate 1.0*,sampleteam.MyFirstDroid\r\n");
    write("outer/own/Nest.team", "team.members=own.Mate 1.0,own.Mate 1.0\nteam.version=2");
    pack("inner", "outer/own.Mate_1.0.jar");

    Outcome outcome =
        battle(
            pack("single", "own.Mate_1.0.zip"),
            "own.Pair",
            pack("outer", "own.Nest_2.jar"),
            place("loose"),
            "--json");

    assertThat(outcome.err().lines().filter(line -> line.contains("mate=")))
        .as(outcome.err())
        .containsExactly(
            "own.Mate 1.0 (1): mate=single",
            "own.Pair (1): mate=loose",
            "own.Nest 2 (2): mate=inner",
            "own.Nest 2 (2): mate=inner");
    for (int i = 0; i < 3; i++) {
      JsonNode robot = outcome.json().at("/robots/" + i);
      assertThat(outcome.json().at("/roundResults/0/robots/" + i + "/score").asDouble())
          .isBetween(robot.get("score").asInt() - 0.5, robot.get("score").asInt() + 0.5);
    }
  }

  @Test
  void savedDataIsKeptOnlyWhereTheUserAsks() throws Exception {
    robot("loose", "Counter", COUNTER);
    write("loose/own/Counter.data/count", "12");
    robot("packed", "Packed", COUNTER);
    write("packed/own/Packed.properties", "");
    Object[] keeping = {
      "own.Counter", pack("packed", "p.jar"), place("loose"), "--data", directory.resolve("kept")
    };

    assertThat(battle(keeping).err()).contains("Counter*: bytes=2", "Packed: bytes=0");
    Path spent = write("kept/own/Counter.data/spent", "");
    assertThat(battle(keeping).err()).contains("Counter*: bytes=3", "Packed: bytes=1");

    assertThat(directory.resolve("kept/own/Counter.data/count")).hasSize(4);
    assertThat(spent).doesNotExist();
    assertThat(directory.resolve("loose/own/Counter.data/count")).hasContent("12");
  }

  @Test
  void aSeedRepeatsTheBattleThoughARobotCallsMathRandom() throws Exception {
    robot(
        "r", "Dice", "while (true) { ahead(Math.random() * 200); turnLeft(Math.random() * 90); }");

    JsonNode first = seeded(5);

    assertThat(seeded(5)).isEqualTo(first);
    assertThat(seeded(6)).isNotEqualTo(first);
  }

  private JsonNode seeded(long seed) throws Exception {
    return battle("own.Dice", "sample.TrackFire", place("r"), "--seed", seed, "--json")
        .json()
        .required("roundResults");
  }

  @Test
  void namesWhyARobotCannotBeLoaded() throws Exception {
    compile("r", "Part", "class Part { static void work() {} }");
    robot("r", "Leaning", "Part.work();");
    robot("r", "Future", "");
    compile("r", "Plain", "public class Plain {}");
    for (String name : List.of("Part", "Future")) {
      Path file = directory.resolve("r/own/" + name + ".class");
      byte[] bytes = Files.readAllBytes(file);
      // The low byte of the major version, which is 44 more than the Java's.
      bytes[7] = 44 + 50;
      Files.write(file, bytes);
    }

    assertRefused("own.Future", "own.Future was compiled for Java 50, and the engine runs on Java");
    assertRefused("own.Leaning", "own.Part was compiled for Java 50");
    assertRefused("own.Plain", "it is no robot");
  }

  @Test
  void leavesOutAndNamesTheFilesThatTheEnginesScannerCannotRead() throws Exception {
    Path module = write("module-info.java", "module tanks {}");
    for (String folder : List.of("loose", "packed", "inner")) {
      robot(folder, "Mate", "out.println(\"mate=" + folder + "\");");
      write(folder + "/own/Mate.properties", "robot.version=" + folder);
      write(folder + "/logging.properties", "file=C:\\users");
      String[] javac = {"-d", directory.resolve(folder).toString(), module.toString()};
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    }
    write("outer/own/Nest.team", "team.members=own.Mate inner");
    pack("inner", "outer/mate.jar");
    Path packed = pack("packed", "packed.jar");
    byte[] before = Files.readAllBytes(packed);

    Outcome outcome = battle("own.Mate", packed, pack("outer", "nest.jar"), place("loose"));

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.err())
        .contains("mate=loose", "mate=packed", "mate=inner")
        .contains("module-info.class in " + directory.resolve("loose"))
        .contains("logging.properties in " + packed, "mate.jar/logging.properties in ");
    assertThat(packed).hasBinaryContent(before);
    assertThat(directory.resolve("loose/module-info.class")).exists();
  }

  private void assertRefused(String robot, String cause) throws Exception {
    Outcome outcome = battle(robot, "sample.Walls", place("r"));

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains(cause);
  }

  private static Outcome battle(Object... arguments) throws Exception {
    Stream<Object> always = Stream.of("battle", "--rounds=1", "--console", AMPLE_LIMIT);
    return reprise.run(Stream.concat(always, Stream.of(arguments)).toArray());
  }

  private String place(String folder) {
    return "--robots=" + directory.resolve(folder);
  }

  private Path pack(String folder, String jar) throws IOException {
    Path file = directory.resolve(jar);
    try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
      PathUtils.copyDirectory(directory.resolve(folder), zip.getPath("/"));
    }
    return file;
  }

  private void robot(String folder, String name, String body) throws IOException {
    compile(
        folder,
        name,
        """
        public class %s extends robocode.TeamRobot {
          public void run() {
            try { play(); } catch (java.io.IOException e) { throw new IllegalStateException(e); }
          }
          void play() throws java.io.IOException { %s }
        }
        """
            .formatted(name, body));
  }

  private void compile(String folder, String name, String source) throws IOException {
    Path robots = Files.createDirectories(directory.resolve(folder));
    reprise.compile(write(name + ".java", "package own; " + source), robots);
  }

  private Path write(String path, String text) throws IOException {
    Path file = directory.resolve(path);
    FileUtils.createParentDirectories(file.toFile());
    return Files.writeString(file, text);
  }
}
