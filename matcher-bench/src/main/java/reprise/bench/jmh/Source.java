package reprise.bench.jmh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.trace.Field;
import reprise.bench.trace.Recording;

/** The real movement that a benchmark feeds: a user's file, or with null the bundled recording. */
public record Source(@Nullable Path file, Field field) {
  public static final Source BUNDLED = new Source(null, Field.STANDARD);

  private static final String FILE = "reprise.trace";
  private static final String WIDTH = "reprise.trace.width";
  private static final String HEIGHT = "reprise.trace.height";

  /** The source that the parent of this JVM passed in its {@link #jvmFlags}. */
  static Source inherited() {
    String file = System.getProperty(FILE);
    return file == null ? BUNDLED : new Source(Path.of(file), new Field(side(WIDTH), side(HEIGHT)));
  }

  public Recording recording() {
    return file == null ? Recording.bundled() : Recording.of(file, field);
  }

  /** Reads what a log of this length would be fed, and counts it. A log must be shorter. */
  public int framesFor(int logFrames) throws IOException {
    return new Feed(Input.RECORDING, recording(), logFrames).size();
  }

  List<String> jvmFlags() {
    if (file == null) {
      return List.of();
    }
    return List.of(
        "-D" + FILE + "=" + file.toAbsolutePath(),
        "-D" + WIDTH + "=" + field.width(),
        "-D" + HEIGHT + "=" + field.height());
  }

  private static double side(String property) {
    return Double.parseDouble(Objects.requireNonNull(System.getProperty(property), property));
  }
}
