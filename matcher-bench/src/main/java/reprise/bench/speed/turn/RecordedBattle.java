package reprise.bench.speed.turn;

import static java.lang.Double.parseDouble;
import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import reprise.gun.Platform;
import reprise.turn.BulletEvent;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * The bundled battles: all that our robot's pilot was told in one round of the real engine. The
 * test robot {@code TurnRecorder} writes them, a row for the round, for each turn and for each
 * event, after a first row with the format's version.
 */
public enum RecordedBattle {
  /** Against a copy of our robot, on 800 × 600. It surfs throughout. */
  DUEL,
  /** Against three copies of our robot and six of Robocode's samples, on 1000 × 1000. */
  MELEE;

  private static final List<String> FORMAT = List.of("turns", "1");

  /** A round and its turns, whose gun and radar are left at 0. */
  public record Turns(Round round, List<Turn> turns) {}

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Turns read() throws IOException {
    String file = label() + ".csv.gz";
    try (InputStream packed =
            Objects.requireNonNull(RecordedBattle.class.getResourceAsStream(file), file);
        CSVParser parser =
            CSVFormat.DEFAULT.parse(new InputStreamReader(new GZIPInputStream(packed), UTF_8))) {
      Iterator<CSVRecord> rows = parser.iterator();
      if (!rows.next().toList().equals(FORMAT)) {
        throw new IOException(file + " does not begin with " + FORMAT);
      }
      CSVRecord first = rows.next();
      Round round =
          new Round(Platform.CLASSIC, number(first, 1), number(first, 2))
              .setOthers(parseInt(first.get(3)));
      List<Turn> turns = new ArrayList<>();
      rows.forEachRemaining(row -> add(row, turns));
      return new Turns(round, turns);
    }
  }

  private static void add(CSVRecord row, List<Turn> turns) {
    if (row.get(0).equals("turn")) {
      turns.add(
          new Turn(parseInt(row.get(1)))
              .setBody(
                  number(row, 2), number(row, 3), number(row, 4), number(row, 5), number(row, 6))
              .setOthers(parseInt(row.get(7))));
      return;
    }
    Turn turn = turns.get(turns.size() - 1);
    switch (row.get(0)) {
      case "scan" ->
          turn.addScan(
              new Scan(
                  name(row, 1),
                  number(row, 2),
                  number(row, 3),
                  number(row, 4),
                  number(row, 5),
                  number(row, 6)));
      case "bullet" ->
          turn.addBullet(
              new BulletEvent(
                  BulletEvent.Kind.valueOf(row.get(1)),
                  name(row, 2),
                  number(row, 3),
                  number(row, 4),
                  number(row, 5),
                  number(row, 6)));
      case "collision" -> turn.addCollision(name(row, 1));
      case "death" -> turn.addDeath(name(row, 1));
      default -> throw new IllegalStateException("a bundled battle has the row " + row.toList());
    }
  }

  private static double number(CSVRecord row, int cell) {
    return parseDouble(row.get(cell));
  }

  /** The engine hands a robot the same string for a name every time. */
  private static String name(CSVRecord row, int cell) {
    return row.get(cell).intern();
  }
}
