package reprise.bench.speed.jmh;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Feed;

/** The real movement that a benchmark feeds: a user's file, or with null the bundled recording. */
public record Source(@Nullable String file, ReadOptions reading) {
  public static final Source BUNDLED = new Source(null, ReadOptions.STANDARD);

  private static final String PROPERTY = "reprise.source";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The source that the parent of this JVM passed in its {@link #jvmFlags}. */
  static Source inherited() throws IOException {
    String encoded = System.getProperty(PROPERTY);
    return encoded == null
        ? BUNDLED
        : JSON.readValue(Base64.getUrlDecoder().decode(encoded), Source.class);
  }

  public Recording recording() {
    return file == null ? Recording.bundled() : Recording.of(Path.of(file), reading);
  }

  /** Reads what a log of this length would be fed, and counts it. A log must be shorter. */
  public int framesFor(int logFrames) throws IOException {
    return new Feed(new Case(ContestantKind.NAIVE, logFrames, 1, 1), recording()).size();
  }

  /** Encoded, so that no name of a file or a robot means anything to a command line. */
  List<String> jvmFlags() {
    try {
      return List.of(
          "-D"
              + PROPERTY
              + "="
              + Base64.getUrlEncoder().encodeToString(JSON.writeValueAsBytes(this)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
