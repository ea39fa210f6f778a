package reprise.bench.recordings.format.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import reprise.bench.recordings.format.BattleRows;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.classic.BinaryTurns;
import reprise.bench.recordings.format.classic.XmlTurns;
import reprise.bench.recordings.format.csv.CsvReader;
import reprise.bench.recordings.format.csv.RobocodeCsv;
import reprise.bench.recordings.format.royale.TankRoyaleTurns;
import reprise.bench.recordings.format.stream.SizeLimit;

/** The kinds of recording, told apart by how they start, since users rename and unpack files. */
enum Format {
  CSV,
  ROBOCODE_CSV,
  BINARY,
  XML,
  TANK_ROYALE;

  private static final int HEAD_BYTES = 2048;
  private static final String SERIALIZATION = "\u00ac\u00ed";

  static Format of(BufferedInputStream bytes) throws IOException {
    String head = head(bytes);
    if (head.startsWith(SERIALIZATION)) {
      return BINARY;
    }
    // What is left of a text's start, whatever its encoding and byte-order mark.
    String text = head.replaceAll("[^!-~]", "");
    if (text.matches("<(\\?xml|!|record).*")) {
      return XML;
    }
    if (text.startsWith("{\"")) {
      return TANK_ROYALE;
    }
    return RobocodeCsv.starts(text) ? ROBOCODE_CSV : CSV;
  }

  RowReader open(Path path, InputStream bytes, ReadOptions reading) throws IOException {
    String file = path.toString();
    SizeLimit limited = new SizeLimit(bytes);
    return switch (this) {
      case CSV -> new CsvReader(file, bytes, reading.fieldOrStandard());
      case ROBOCODE_CSV -> {
        bytes.close();
        yield RobocodeCsv.open(path, Archive::open, reading);
      }
      case BINARY -> new BattleRows(file, limited, new BinaryTurns(limited), reading);
      case XML -> new BattleRows(file, limited, new XmlTurns(limited), reading);
      case TANK_ROYALE ->
          new BattleRows(
              file,
              limited,
              new TankRoyaleTurns(
                  limited, Archive.isPacked(path), reading.field(), () -> Archive.open(path)),
              reading);
    };
  }

  /** The first bytes, which stay unread. */
  static String head(BufferedInputStream bytes) throws IOException {
    bytes.mark(HEAD_BYTES);
    String head = new String(bytes.readNBytes(HEAD_BYTES), ISO_8859_1);
    bytes.reset();
    return head;
  }
}
