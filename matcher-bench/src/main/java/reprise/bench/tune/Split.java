package reprise.bench.tune;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import reprise.bench.BadInputException;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.SimpleGun;

/**
 * Recordings, as those that the search sees and those held out for the verdict. Each is known by
 * its rows, so neither its name nor its place in the list matters, and a copy counts once.
 */
public final class Split {
  /** Fewer samples give no interval. */
  private static final int LEAST_HELD_OUT = 4;

  private static final int ROW_BYTES = 96;
  private static final NamedGun ANY_GUN = new NamedGun("head-on", SimpleGun.HEAD_ON::create);

  final List<Replay> searched;
  final List<Replay> heldOut;
  final String digest;

  private final boolean anyPower;
  private final Consumer<String> notes;
  private long roomForRows = Runtime.getRuntime().maxMemory() / 4 / ROW_BYTES;

  /** Holds out {@code chosen}, or if there are none a third of {@code given}, by the seed. */
  public Split(
      List<Recording> given,
      List<Recording> chosen,
      boolean anyPower,
      long seed,
      Consumer<String> notes)
      throws IOException {
    this.anyPower = anyPower;
    this.notes = notes;
    Map<String, Replay> search = read(given);
    Map<String, Replay> check = read(chosen);
    if (chosen.isEmpty()) {
      List<String> all = new ArrayList<>(search.keySet());
      Collections.shuffle(all, new Random(seed));
      all.stream()
          .limit(Math.max(LEAST_HELD_OUT, all.size() / 3))
          .forEach(key -> check.put(key, search.get(key)));
    }
    search.keySet().removeAll(check.keySet());
    if (search.isEmpty() || check.size() < LEAST_HELD_OUT) {
      throw new BadInputException(
          "too few recordings: it takes 1 to search on and %d others to hold out, not %d and %d"
              .formatted(LEAST_HELD_OUT, search.size(), check.size()));
    }
    searched = List.copyOf(search.values());
    heldOut = List.copyOf(check.values());
    digest = DigestUtils.sha256Hex(List.of(search.keySet(), check.keySet(), anyPower).toString());
    notes.accept("Recordings: %d to search on, %d held out".formatted(search.size(), check.size()));
  }

  private Map<String, Replay> read(List<Recording> recordings) throws IOException {
    Map<String, Replay> replays = new TreeMap<>();
    for (Recording recording : recordings) {
      List<Row> rows = new ArrayList<>();
      MessageDigest content = DigestUtils.getSha256Digest();
      try (RowReader reader = recording.open()) {
        for (Row row = reader.next(); row != null; row = reader.next()) {
          content.update(bytes(row));
          if (--roomForRows >= 0) {
            rows.add(row);
          }
        }
      }
      Replay replay = new Replay(recording, roomForRows >= 0 ? rows : List.of(), anyPower);
      if (replay.score(ANY_GUN).shots() == 0) {
        notes.accept("Left out, since it has no shot to score: " + recording.name());
      } else if (replays.putIfAbsent(Hex.encodeHexString(content.digest()), replay) != null) {
        notes.accept("Left out, since it repeats another recording: " + recording.name());
      }
    }
    return replays;
  }

  private static byte[] bytes(Row row) {
    ByteBuffer bytes = ByteBuffer.allocate(ROW_BYTES).putInt(row.round()).putInt(row.tick());
    bytes.putDouble(row.field().width()).putDouble(row.field().height());
    bytes.putDouble(row.x()).putDouble(row.y()).putDouble(row.headingRadians());
    bytes.putDouble(row.velocity()).putDouble(row.energy());
    bytes.putDouble(row.shooterX()).putDouble(row.shooterY()).putDouble(row.shooterGunHeat());
    return bytes.array();
  }
}
