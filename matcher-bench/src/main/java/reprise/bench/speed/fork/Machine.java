package reprise.bench.speed.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The computer that a report was made on, in a phrase that names no user, host or path. */
public final class Machine {
  private static final Path LINUX_CPU_INFO = Path.of("/proc/cpuinfo");

  private Machine() {}

  public static String describe() throws IOException {
    return "%s, %d cores, %s %s"
        .formatted(
            processor(),
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"));
  }

  private static String processor() throws IOException {
    if (!Files.isReadable(LINUX_CPU_INFO)) {
      return Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "Unnamed processor");
    }
    String info = Files.readString(LINUX_CPU_INFO);
    String model =
        info.lines()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse("Unnamed processor");
    return info.contains(" avx512f") ? model + " with AVX-512" : model;
  }
}
