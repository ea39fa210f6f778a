package reprise.bench.recordings.format.load;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;

/** The engines' own records, as saved and as damaged. */
class BattleRecordTest {
  private static final ReadOptions SECOND = new ReadOptions(Field.STANDARD, "2", null, true);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"duel.br, 1e-9", "duel.zip.br, 1e-9", "duel.xml.gz, 1e-9", "duel.xml.zip, 1e-4"})
  void holdsTheRowsThatOurCsvOfTheBattleHolds(String name, double rounding) throws IOException {
    List<Row> expected = Samples.rows(Samples.RECORDS.resolve("duel.csv.gz"));
    List<Row> rows = rows(Samples.RECORDS.resolve(name));

    assertThat(rows).hasSameSizeAs(expected);
    int shots = 0;
    for (int i = 1; i < rows.size(); i++) {
      Row row = rows.get(i);
      assertThat(values(row)).containsExactly(values(expected.get(i)), within(rounding));
      if (row.follows(rows.get(i - 1))
          && row.shooterGunHeat() > rows.get(i - 1).shooterGunHeat()
          && !Double.isNaN(row.shotHeadingRadians())) {
        double error = row.shotHeadingRadians() - expected.get(i).shotHeadingRadians();
        assertThat(Math.IEEEremainder(error, 2 * Math.PI)).isCloseTo(0, within(rounding));
        shots++;
      }
    }
    assertThat(shots).isGreaterThan(10);
  }

  @Test
  void readsTheBinaryRecordOfAnOlderRobocode() throws IOException {
    Recording record = Recording.of(Samples.RECORDS.resolve("robocode-1.9.3.9.br"), SECOND);

    assertThat(record.names().target()).startsWith("sample.Crazy");
    assertThat(Samples.rows(record.open())).hasSizeGreaterThan(100);
  }

  @Test
  void readsAPackedRecordThatAMacHasZippedAgain() throws IOException {
    assertThat(rows(zipOfRecords("__MACOSX/._duel.br", "duel.br")))
        .isEqualTo(rows(Samples.RECORDS.resolve("duel.br")));
  }

  @Test
  void refusesAnUnpackedTankRoyaleRecordThatIsCutAtALinesEnd() throws IOException {
    String whole = text("walls.battle.gz");
    assertRefused(whole.substring(0, whole.indexOf('\n', 500_000) + 1).getBytes(UTF_8), "cut off");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10})
  void readsAStoppedTankRoyaleRecorderIfItsGzipIsWhole(int joinedAtLine) throws IOException {
    List<String> lines = text("walls.battle.gz").lines().toList().subList(joinedAtLine, 101);
    byte[] stopped = gzipped((String.join("\n", lines) + "\n").getBytes(UTF_8));
    List<Row> whole = rows(Samples.RECORDS.resolve("walls.battle.gz"));

    assertThat(rows(file(stopped))).isEqualTo(whole.subList(Math.max(0, joinedAtLine - 1), 100));
    for (int lost = 1; lost <= 12; lost++) {
      assertRefused(Arrays.copyOf(stopped, stopped.length - lost), "cut off");
    }
  }

  @Test
  void refusesAZipOfTwoRecordsAndAWorkbook() throws IOException {
    assertRefused(Files.readAllBytes(zipOfRecords("a.br", "b.br")), "a zip of 2 files");
    assertRefused(Files.readAllBytes(zipOfRecords("[Content_Types].xml")), "save it as CSV");
  }

  private Path zipOfRecords(String... names) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(Samples.RECORDS.resolve(name.contains("._") ? "README.md" : "duel.zip.br"), zip);
      }
    }
    return file(bytes.toByteArray());
  }

  @Test
  void readsXmlThatAnEditorHasSavedAgain() throws IOException {
    String xml = text("duel.xml.gz");
    List<Row> rows = rows(Samples.RECORDS.resolve("duel.xml.gz"));

    assertThat(rows(file(("\uFEFF" + xml.replace("\n", "\r\n")).getBytes(UTF_8)))).isEqualTo(rows);
    assertThat(rows(file(xml.replace("UTF-8", "UTF-16").getBytes(UTF_16)))).isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"duel.br", "duel.xml.gz", "duel.xml.zip", "walls.battle.gz"})
  void refusesACutOffFilePackedOrNot(String name) throws IOException {
    for (byte[] whole : List.of(Files.readAllBytes(Samples.RECORDS.resolve(name)), bytes(name))) {
      assertRefused(Arrays.copyOf(whole, whole.length / 2), "cut off");
    }
  }

  @Test
  void damagedBytesInABinaryRecordAreReadOrRefusedButNeverCrash() throws IOException {
    var random = new Random(1);
    byte[] start = Arrays.copyOf(bytes("duel.br"), 20_000);
    for (int trial = 0; trial < 200; trial++) {
      byte[] damaged = start.clone();
      damaged[4 + random.nextInt(5000)] = (byte) random.nextInt();
      assertRefused(damaged, "");
    }
  }

  @Test
  void buildsNoClassThatARecordDoesNotHold() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(new Tripwire());
    }

    assertRefused(bytes.toByteArray(), "not a Robocode battle record");
    assertThat(Tripwire.built).isFalse();
  }

  private static final class Tripwire implements Serializable {
    private static final long serialVersionUID = 1;
    static boolean built;

    private Object readResolve() {
      built = true;
      return this;
    }
  }

  @Test
  void readsNoExternalEntity() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "sample.Secret");
    String doctype = "<!DOCTYPE record [<!ENTITY e SYSTEM \"" + secret.toUri() + "\">]>\n<record";
    String xml =
        text("duel.xml.gz").replaceFirst("<record", doctype).replace("sample.Crazy", "&e;");

    assertRefused(xml.getBytes(UTF_8), "no DOCTYPE");
  }

  @Test
  void namesTheLineOfAValueThatIsNoNumber() throws IOException {
    String xml = text("duel.xml.gz").replaceFirst("energy=\"[^\"]*\"", "energy=\"NaN\"");
    long line = xml.substring(0, xml.indexOf("NaN")).lines().count();
    assertRefused(xml.getBytes(UTF_8), "line " + line + ", turn record 1: energy is \"NaN\"");

    String json = text("walls.battle.gz").replaceFirst("\"speed\":0.0", "\"speed\":\"fast\"");
    assertRefused(json.getBytes(UTF_8), "line 2, turn record 1: speed is \"fast\"");
  }

  @Test
  void refusesOtherXmlAndJsonAndAnEndlessTurn() throws IOException {
    assertRefused(
        "<?xml version='1.0'?><project/>".getBytes(UTF_8), "not a Robocode battle record");
    assertRefused("{\"name\": 1}".getBytes(UTF_8), "not a Tank Royale battle");
    String endless = "<record>" + "<a/>".repeat(5_000_000);
    assertRefused(endless.getBytes(UTF_8), "one turn takes more than 16 MB");
  }

  @Test
  void readsXmlWhateverARobotPrinted() throws IOException {
    String printed = "\u001b[32m\0\uFFFE&lt;\r" + "long &amp; ".repeat(100_000);
    String xml = text("duel.xml.gz").replaceFirst(" energy=", " note=\"" + printed + "\" energy=");

    assertThat(rows(file(xml.getBytes(UTF_8))))
        .isEqualTo(rows(Samples.RECORDS.resolve("duel.xml.gz")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "Shift_JIS", "UTF-16"})
  void readsTankRoyaleInTheRecordersCharset(String charset) throws IOException {
    String json = text("walls.battle.gz").replace("Moves around", "é 表 moves");

    assertThat(rows(file(json.getBytes(Charset.forName(charset)))))
        .isEqualTo(rows(Samples.RECORDS.resolve("walls.battle.gz")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"duel.br", "duel.xml.gz", "walls.battle.gz", "duel.csv.gz"})
  void refusesAWrongChecksum(String name) throws IOException {
    byte[] bytes = gzipped(bytes(name));
    bytes[bytes.length - 6] ^= 1;

    assertRefused(bytes, "damaged");
  }

  @Test
  void readsALateRecorderFromWhereItJoinedEvenIfABotWasDeadByThen() throws IOException {
    List<String> lines = text("walls.battle.gz").lines().toList();
    List<Row> whole = rows(Samples.RECORDS.resolve("walls.battle.gz"));
    String late = String.join("\n", lines.subList(10, lines.size()));

    assertThat(rows(file(late.getBytes(UTF_8)))).isEqualTo(whole.subList(9, whole.size()));
    Path oneAlive = file(late.replaceFirst("\\{\"id\":\\d[^}]*},", "").getBytes(UTF_8));
    assertThat(rows(oneAlive)).isEqualTo(whole.subList(10, whole.size()));
    assertThat(Recording.of(oneAlive, SECOND).names().target()).isEqualTo("My First Bot 1.0");
    assertThatThrownBy(() -> Recording.of(oneAlive, new ReadOptions(null, "2", null, true)).names())
        .hasMessageEndingWith("states no field; give it with --field");
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path file = file(bytes);
    assertThatThrownBy(() -> rows(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(cause);
  }

  private static byte[] gzipped(byte[] bytes) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      gzip.write(bytes);
    }
    return packed.toByteArray();
  }

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("record"), bytes);
  }

  private static List<Row> rows(Path file) throws IOException {
    return Samples.rows(Recording.of(file, SECOND).open());
  }

  private static String text(String name) throws IOException {
    return new String(bytes(name), UTF_8);
  }

  private static byte[] bytes(String name) throws IOException {
    try (var in = Archive.open(Samples.RECORDS.resolve(name))) {
      return in.readAllBytes();
    }
  }

  private static double[] values(Row row) {
    return new double[] {
      row.round(),
      row.tick(),
      row.x(),
      row.y(),
      row.headingRadians(),
      row.velocity(),
      row.energy(),
      row.shooterX(),
      row.shooterY(),
      row.shooterGunHeat(),
      row.field().width()
    };
  }
}
