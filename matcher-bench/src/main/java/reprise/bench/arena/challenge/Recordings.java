package reprise.bench.arena.challenge;

import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A folder that takes a recording of each battle.
 *
 * @param traces whether they are gzipped CSV, and not the engine's own records
 */
public record Recordings(Path directory, boolean traces) {
  private static final int NAME_CHARS = 100;
  private static final int DIGEST_CHARS = 12;

  /** Returns the folder of the recorded battles' results. Each format has its own battles. */
  Path scores() {
    return directory.resolve(traces ? "trace-scores" : "record-scores");
  }

  /** Names a file after the opponents and the season. A digest tells the rest apart. */
  Path file(PlannedBattle battle, JvmOptions options) {
    String name = PlannedBattle.opponents(battle.robots()).replaceAll("[^\\w.-]+", "_");
    return directory.resolve(
        String.join(
                "-",
                name.substring(0, Math.min(name.length(), NAME_CHARS)),
                Integer.toString(battle.season()),
                DigestUtils.sha256Hex(battle.key() + options.suffix()).substring(0, DIGEST_CHARS))
            + (traces ? ".csv.gz" : ".br"));
  }
}
