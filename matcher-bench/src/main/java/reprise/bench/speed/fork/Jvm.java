package reprise.bench.speed.fork;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import reprise.bench.BadInputException;

/** A JDK and its flags, in which measurements run. */
public record Jvm(Path home, List<String> flags) {
  private static final AtomicBoolean HOOKED = new AtomicBoolean();

  /** The JDK that runs this command, with no flags. */
  public static Jvm current() {
    return new Jvm(Path.of(System.getProperty("java.home")), List.of());
  }

  public Jvm with(String flag) {
    return new Jvm(home, Stream.concat(flags.stream(), Stream.of(flag)).toList());
  }

  /** Starts this JVM once, which refuses a bad JDK or flag before any work, and names it. */
  public String describe() throws IOException, InterruptedException {
    if (!Files.isExecutable(java())) {
      throw new BadInputException(home + " is not a JDK: it has no bin/java");
    }
    try {
      return run(Jvm.class, List.of()).strip().lines().reduce("", (first, last) -> last);
    } catch (IOException e) {
      throw new BadInputException(home + " with the flags " + flags + ": " + e.getMessage(), e);
    }
  }

  /** Prints what {@link #describe} returns. */
  public static void main(String[] args) {
    System.out.println(System.getProperty("java.vm.name") + " " + Runtime.version());
  }

  /** Keeps the measuring JVMs that this one starts from outliving it. */
  public static void stopChildrenOnExit() {
    if (!HOOKED.getAndSet(true)) {
      Runnable stop =
          () -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
      Runtime.getRuntime().addShutdownHook(new Thread(stop));
    }
  }

  public Path java() {
    return home.resolve("bin").resolve(File.separatorChar == '\\' ? "java.exe" : "java");
  }

  /** Runs a class of this command in a fresh JVM, and returns what it printed. */
  public String run(Class<?> main, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(java().toString()));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments);
    stopChildrenOnExit();
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    // A JVM first names the options that it has from the environment.
    String output =
        new String(child.getInputStream().readAllBytes(), Charset.defaultCharset())
            .replaceAll("(?m)^(NOTE: )?Picked up \\w+: .*\\R", "");
    int status = child.waitFor();
    if (status != 0) {
      throw new IOException(
          "the JVM failed: " + output.lines().findFirst().orElse("status " + status));
    }
    return output;
  }
}
