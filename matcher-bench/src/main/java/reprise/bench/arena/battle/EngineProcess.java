package reprise.bench.arena.battle;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;

/**
 * The child JVM that runs Robocode. Its class path is the engine and this module's own classes. It
 * never holds the matcher or a robot: a jar that lacked a class would then work here and fail for
 * its users.
 */
final class EngineProcess {
  /** Named, not imported, since it links against the engine, which this JVM lacks. */
  private static final String MAIN_CLASS = "reprise.bench.arena.battle.host.EngineHost";

  private static final List<String> JVM_OPTIONS =
      List.of(
          // The heap that Robocode's own launcher gives all the robots together.
          "-Xmx512m",
          "-Djava.awt.headless=true",
          "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
          "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
          "--add-opens=java.desktop/sun.awt=ALL-UNNAMED",
          // For a seed to reach Math.random.
          "--add-opens=java.base/java.lang=ALL-UNNAMED",
          // Unpackaged robots then save to robots/.data, as packaged ones do.
          "-DALWAYSUSECACHEFORDATA=true",
          // The engine's recorder spools to a temporary file, which then goes with the home.
          "-Djava.io.tmpdir=.",
          // Standard output carries the protocol, so the JVM may not print there.
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Xlog:all=warning:stderr");

  /**
   * Linux ignores a thread's priority unless these say otherwise. With them, a robot's thread that
   * cannot be stopped gets only the processor time that nobody else wants. All others stay equal.
   */
  private static final List<String> LINUX_PRIORITIES =
      Stream.concat(
              Stream.of("-XX:ThreadPriorityPolicy=1", "-XX:JavaPriority1_To_OSPriority=19"),
              IntStream.rangeClosed(Thread.MIN_PRIORITY + 1, Thread.MAX_PRIORITY)
                  .mapToObj(priority -> "-XX:JavaPriority" + priority + "_To_OSPriority=0"))
          .toList();

  private final Process process;
  private final Path log;
  private final ObjectOutputStream orders;
  private @Nullable ObjectInputStream answers;
  private boolean tainted;

  EngineProcess(Installation installation, Path home) throws IOException {
    log = home.resolve("engine.log");
    process =
        new ProcessBuilder(command(copied(installation.jars(), home)))
            .directory(home.toFile())
            .redirectError(log.toFile())
            .start();
    orders = new ObjectOutputStream(process.getOutputStream());
  }

  /**
   * Waits until the engine has read its home, after which it writes no data by itself. The first
   * call returns {@link Protocol.Ready#leftOut}, and later ones nothing.
   */
  Map<String, List<String>> awaitReady() throws IOException {
    if (answers != null) {
      return Map.of();
    }
    try {
      answers = new ObjectInputStream(new BufferedInputStream(process.getInputStream()));
      return ((Protocol.Ready) Protocol.receive(answers)).leftOut();
    } catch (IOException e) {
      throw stopped(e);
    }
  }

  BattleResult fight(Protocol.Order order, Consumer<RoundResult> onRoundEnded) throws IOException {
    awaitReady();
    Object answer;
    try {
      Protocol.send(orders, order);
      ObjectInputStream in = Objects.requireNonNull(answers);
      answer = Protocol.receive(in);
      while (answer instanceof RoundResult round) {
        onRoundEnded.accept(round);
        answer = Protocol.receive(in);
      }
      if (answer instanceof Protocol.Tainted) {
        tainted = true;
        answer = Protocol.receive(in);
      }
    } catch (IOException e) {
      throw stopped(e);
    }
    if (answer instanceof Protocol.Refusal refusal) {
      throw new BadInputException(refusal.reason());
    }
    if (answer instanceof Protocol.Failure failure) {
      throw new IOException(failure.reason());
    }
    return (BattleResult) answer;
  }

  /** Fights, and ends this JVM if the battle takes longer than the limit. */
  BattleResult fightWithin(Duration limit, Protocol.Order order, Consumer<RoundResult> onRoundEnded)
      throws IOException {
    CompletableFuture<Boolean> late = new CompletableFuture<>();
    var unused =
        late.completeOnTimeout(true, limit.toMillis(), TimeUnit.MILLISECONDS)
            .thenAccept(
                overdue -> {
                  if (overdue) {
                    process.destroyForcibly();
                  }
                });
    try {
      return fight(order, onRoundEnded);
    } catch (IOException e) {
      throw late.getNow(false) ? new Engine.TooSlowException(limit, e) : e;
    } finally {
      late.complete(false);
      tainted |= late.join();
    }
  }

  /** Tells whether this JVM has stopped, or a robot has left a ban or a thread in it. */
  boolean isTainted() {
    return tainted;
  }

  /** Ends the JVM and waits until it has gone. It holds nothing worth saving. */
  void stop() {
    process.destroyForcibly().onExit().join();
  }

  private IOException stopped(IOException cause) throws IOException {
    tainted = true;
    stop();
    return new IOException("the engine stopped: " + lastWords(), cause);
  }

  private String lastWords() throws IOException {
    String text = Files.exists(log) ? new String(Files.readAllBytes(log), nativeCharset()) : "";
    return text.lines()
        .filter(line -> line.matches("(?i)(\\S.*)?(error|exception).*"))
        .reduce((earlier, later) -> later)
        .orElse("exit status " + process.exitValue());
  }

  private static Charset nativeCharset() {
    return Charset.forName(System.getProperty("native.encoding"));
  }

  /** The engine cannot read its own jars below a folder whose name ends in "!". */
  private static List<Path> copied(List<Path> jars, Path home) throws IOException {
    Path libs = Files.createDirectories(home.resolve("libs"));
    List<Path> copies = new ArrayList<>();
    for (Path jar : jars) {
      copies.add(
          Files.copy(jar, libs.resolve(jar.getFileName()), StandardCopyOption.REPLACE_EXISTING));
    }
    return copies;
  }

  private static List<String> command(List<Path> engineJars) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(JVM_OPTIONS);
    if (System.getProperty("os.name").equals("Linux")) {
      command.addAll(LINUX_PRIORITIES);
    }
    if (Sandbox.hasSecurityManager(Runtime.version().feature())) {
      command.add("-Djava.security.manager=allow");
    }
    command.add("-cp");
    command.add(
        Stream.concat(engineJars.stream(), Stream.of(ownClasses()))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator)));
    command.add(MAIN_CLASS);
    return command;
  }

  private static Path ownClasses() throws IOException {
    try {
      return Path.of(
          EngineProcess.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("cannot locate Reprise's own jar", e);
    }
  }
}
