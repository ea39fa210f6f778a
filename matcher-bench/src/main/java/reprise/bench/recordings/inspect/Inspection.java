package reprise.bench.recordings.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import reprise.bench.BadInputException;
import reprise.bench.output.AtomicFile;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.PlaybackReader.Playback;
import reprise.gun.Platform;

/**
 * Writes the one HTML file. The battle goes in as gzipped JSON in Base64, so no name can end its
 * element, and the page's script shows every name as text.
 */
public final class Inspection {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String DATA = "{{battle}}";

  /** A resource's name in the template stands for its text. */
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w/-]+\\.\\w+)\\}\\}");

  private Inspection() {}

  /** Writes the page, whole or not at all, and returns the number of the shooter's shots on it. */
  public static int write(Recording recording, Rounds rounds, NamedGun gun, Path output)
      throws IOException {
    try (AtomicFile file = new AtomicFile(output)) {
      Playback playback = PlaybackReader.read(recording, rounds);
      String[] around =
          INCLUDE
              .matcher(resource("page.html"))
              .replaceAll(name -> Matcher.quoteReplacement(resource(name.group(1))))
              .split(Pattern.quote(DATA), 2);
      int shots;
      try (OutputStream page =
          new BufferedOutputStream(Files.newOutputStream(file.draft(), StandardOpenOption.WRITE))) {
        page.write(around[0].getBytes(UTF_8));
        OutputStream text = Base64.getEncoder().wrap(CloseShieldOutputStream.wrap(page));
        try (JsonGenerator json = JSON.createGenerator(new GZIPOutputStream(text))) {
          shots = writeBattle(json, recording, playback, gun);
        }
        page.write(around[1].getBytes(UTF_8));
      } catch (IOException e) {
        throw new IOException("cannot write " + output + ": " + e.getMessage(), e);
      }
      file.commit();
      return shots;
    }
  }

  /** Writes {@code Battle} of {@code data.js}. */
  private static int writeBattle(
      JsonGenerator json, Recording recording, Playback playback, NamedGun gun) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", recording.shortName());
    json.writeStringField("gun", gun.name());
    json.writeObjectField("names", playback.names());
    json.writeBooleanField("whole", playback.whole());
    json.writeBooleanField(
        "circles",
        playback.rounds().values().stream()
            .anyMatch(round -> round.field().platform() == Platform.TANK_ROYALE));
    json.writeArrayFieldStart("rounds");
    for (PlayedRound round : playback.rounds().values()) {
      json.writeObject(RoundData.of(round));
    }
    json.writeEndArray();
    json.writeArrayFieldStart("sides");
    int shooter = playback.shooter();
    int target = playback.target();
    int shots = new SideShots(playback, shooter, target, json).write(recording, gun);
    int returned =
        playback.whole() ? new SideShots(playback, target, shooter, json).write(recording, gun) : 0;
    json.writeEndArray();
    json.writeEndObject();
    if (shots + returned == 0) {
      throw new BadInputException(
          recording.name() + ": no shot to show: none reached its target in these rounds");
    }
    return shots;
  }

  private static String resource(String name) {
    try {
      return IOUtils.resourceToString("/reprise/bench/recordings/inspect/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
