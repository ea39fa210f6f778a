package reprise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import reprise.bench.jmh.Jvm;

/** The options that choose the JVM in which a benchmark runs. */
final class JvmOptions {
  @Option(
      names = "--java-home",
      paramLabel = "DIR",
      description = "Measure on this JDK, 17 or later. Default: the one that runs the command.")
  Path home = Jvm.current().home();

  @Option(
      names = "--jvm-arg",
      paramLabel = "FLAG",
      description = "A flag for the measured JVM, as in --jvm-arg=-XX:-UseSuperWord. Repeatable.")
  List<String> flags = new ArrayList<>();

  Jvm jvm() {
    return new Jvm(home, List.copyOf(flags));
  }
}
