package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.condition.OS;

/** The built zip, unpacked in a path with a space and run through its launcher, as a user would. */
final class Distribution {
  static final String NO_ENGINE = "the bundled engine needs a JDK from 17 to 23";

  /** A limit that no machine is slow enough to reach, which also saves the calibration. */
  static final String AMPLE_LIMIT = "--cpu-constant=5000";

  record Outcome(int status, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

  /**
   * A JVM that lives for seconds does not earn back the time of its optimising compiler, or of G1.
   */
  private static final String QUICK_START =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

  private static Path sharedHome;

  private final Path scratch;
  private final Path home;
  private final boolean quickStart;

  /** Works in {@code scratch}, with the copy that all tests share and none may change. */
  Distribution(Path scratch) throws IOException {
    this(scratch, sharedHome(), true);
  }

  private Distribution(Path scratch, Path home, boolean quickStart) throws IOException {
    this.scratch = scratch;
    this.home = home;
    this.quickStart = quickStart;
    Files.createDirectories(temporaryFiles());
  }

  /** Works in {@code scratch}, with a copy of its own there. */
  static Distribution unpackedIn(Path scratch) throws IOException {
    return new Distribution(scratch, unpackZip(scratch), true);
  }

  /** Returns this without the quick start. A saved battle counts only under its JVM options. */
  Distribution withNoJvmOptions() throws IOException {
    return new Distribution(scratch, home, false);
  }

  private static synchronized Path sharedHome() throws IOException {
    if (sharedHome == null) {
      Path directory = Files.createTempDirectory("reprise-zip");
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(directory.toFile())));
      sharedHome = unpackZip(directory);
    }
    return sharedHome;
  }

  private static Path unpackZip(Path directory) throws IOException {
    Path unpacked = Files.createDirectory(directory.resolve("my tools"));
    Path zip =
        Path.of(System.getProperty("reprise.home"))
            .resolveSibling("reprise-" + System.getProperty("reprise.version") + ".zip");
    unpack(zip, unpacked);
    Path home = unpacked.resolve("reprise");
    // Unlike unzip, the JDK's zip file system drops the permission.
    assertThat(home.resolve("bin/reprise").toFile().setExecutable(true)).isTrue();
    return home;
  }

  Path home() {
    return home;
  }

  /** Where the command keeps its temporary files. */
  Path temporaryFiles() {
    return scratch.resolve("tmp");
  }

  /** Puts the library's classes in a folder of robots. */
  void unpackLibrary(Path robots) throws IOException {
    unpack(jar("lib", "matcher-\\d.*"), robots);
  }

  /** Compiles a robot into a folder of robots, against the engine and what is there. */
  void compile(Path source, Path robots) throws IOException {
    String classPath = robots + File.pathSeparator + jar("engine", "robocode\\.api.*");
    String[] javac = {
      "--release", "8", "-cp", classPath, "-d", robots.toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
  }

  Outcome run(Object... arguments) throws IOException, InterruptedException {
    return outcome(command(arguments));
  }

  /** Runs any program on this JDK, with the command on its path. */
  Outcome runProgram(Path directory, List<String> command)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    String jdk = System.getProperty("java.home");
    builder.environment().put("JAVA_HOME", jdk);
    builder
        .environment()
        .merge(
            "PATH",
            home.resolve("bin") + File.pathSeparator + Path.of(jdk, "bin"),
            (theirs, ours) -> ours + File.pathSeparator + theirs);
    return outcome(builder);
  }

  /** Runs a test class beside the engine, in a Robocode home, under an ample turn limit. */
  Outcome runInEngine(Path robocode, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    Files.writeString(
        Files.createDirectories(robocode.resolve("config")).resolve("robocode.properties"),
        "robocode.cpu.constant=5000000000\n");
    String classPath =
        String.join(
            File.pathSeparator,
            home.resolve("engine") + File.separator + "*",
            jar("lib", "matcher-bench.*").toString(),
            FileUtils.toFile(main.getProtectionDomain().getCodeSource().getLocation()).toString());
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.security.manager=allow",
                "-Djava.awt.headless=true",
                "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
                "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
                "--add-opens=java.desktop/sun.awt=ALL-UNNAMED",
                "-cp",
                classPath,
                main.getName()));
    command.addAll(List.of(arguments));
    return runProgram(robocode, command);
  }

  private Outcome outcome(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(scratch, "out", ".txt");
    Path err = Files.createTempFile(scratch, "err", ".txt");
    // This reaches the JVMs that the command starts, too. Each JVM says that it has read it.
    if (quickStart) {
      command.environment().merge("JAVA_TOOL_OPTIONS", QUICK_START, (a, b) -> a + " " + b);
    } else {
      command.environment().remove("JAVA_TOOL_OPTIONS");
    }
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    return new Outcome(
        process.waitFor(),
        Files.readString(out),
        Files.readString(err).replaceAll("Picked up JAVA_TOOL_OPTIONS: .*\\R", ""));
  }

  Process start(Object... arguments) throws IOException {
    return command(arguments)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  static void unpack(Path zip, Path directory) throws IOException {
    try (FileSystem archive = FileSystems.newFileSystem(zip);
        Stream<Path> entries = Files.walk(archive.getPath("reprise"))) {
      for (Path entry : entries.toList()) {
        Path copy = directory.resolve(entry.toString());
        if (!Files.isDirectory(copy)) {
          Files.copy(entry, copy);
        }
      }
    }
  }

  Path jar(String folder, String pattern) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve(folder))) {
      List<Path> found =
          files.filter(file -> file.getFileName().toString().matches(pattern)).toList();
      assertThat(found).hasSize(1);
      return found.get(0);
    }
  }

  private ProcessBuilder command(Object... arguments) {
    List<String> command =
        new ArrayList<>(
            OS.WINDOWS.isCurrentOs()
                ? List.of(home.resolve("bin/reprise.bat").toString())
                : List.of("sh", home.resolve("bin/reprise").toString()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=tmp");
    return builder;
  }
}
