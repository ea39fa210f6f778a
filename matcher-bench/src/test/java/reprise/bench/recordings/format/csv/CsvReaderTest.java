package reprise.bench.recordings.format.csv;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;

class CsvReaderTest {
  private static final String HEADER =
      "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat\n";
  private static final String FIRST = "0,1,100.5,200,1.25,-7.5,100,400,300,0.1\n";
  private static final String SECOND = "0,2,101.5,201,1.5,8,99.5,400,300,1.5\n";
  private static final String CLEAN = HEADER + FIRST + SECOND;
  private static final List<Row> ROWS =
      List.of(
          new Row(Field.STANDARD, 0, 1, 100.5, 200, 1.25, -7.5, 100, 400, 300, 0.1, Double.NaN),
          new Row(Field.STANDARD, 0, 2, 101.5, 201, 1.5, 8, 99.5, 400, 300, 1.5, Double.NaN));

  @TempDir Path folder;

  static Stream<String> savedForms() {
    return Stream.of(
        CLEAN,
        CLEAN.strip(),
        "```csv\n" + CLEAN + "```\n",
        HEADER + "-,-,px,px,rad,px/tick,,px,px,-\n" + FIRST + SECOND,
        CLEAN.replace("99.5", "９９．５"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('\n', '\r'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(",", " , "),
        CLEAN.replace(',', ';').replace('.', ','),
        CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace('.', ','),
        CLEAN.replace("-", "−"),
        CLEAN.replace("-7.5", "(7.5)"),
        CLEAN.replace("-7.5", "7.5-"),
        CLEAN.replace("\n", ",\n").replaceFirst("\n", "shot_heading\n"),
        CLEAN.replace("shooter_gun_heat", "Shooter Gun Heat").replace("tick", "TICK"),
        "My \"battle, round by round\n# reprise recording, version 1\n\n" + CLEAN,
        HEADER + "\n" + FIRST + ",,,,,,,,,\n" + HEADER + SECOND + "\n\n",
        CLEAN
            .replaceAll("(?m)^(\\w+),(.*)$", "$2,\"a\nnote\",$1")
            .replaceFirst("\"a\nnote\"", "n"));
  }

  /** Each changes the cells of a real recording: 3 is y, 4 the heading and 5 the velocity. */
  static Stream<Arguments> otherConventions() {
    return Stream.of(
        arguments(3, (DoubleUnaryOperator) y -> 600 - y),
        arguments(4, (DoubleUnaryOperator) heading -> Math.PI / 2 - heading),
        arguments(5, (DoubleUnaryOperator) Math::abs));
  }

  @ParameterizedTest
  @MethodSource("otherConventions")
  void refusesMovementThatContradictsItself(int column, DoubleUnaryOperator change)
      throws IOException {
    var csv = new StringBuilder(HEADER);
    for (Row row : Samples.rows(Samples.CIGARET)) {
      double[] cells = {0, 0, row.x(), row.y(), row.headingRadians(), row.velocity()};
      cells[column] = change.applyAsDouble(cells[column]);
      csv.append(row.round() + "," + row.tick() + "," + cells[2] + "," + cells[3] + ",");
      csv.append(cells[4] + "," + cells[5] + ",100,400,300,0\n");
    }
    Path file = Files.writeString(folder.resolve("other.csv"), csv);

    assertThatThrownBy(() -> Samples.rows(file))
        .hasMessageContaining("do not follow heading and velocity");
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void readsAFileAsPeopleSaveIt(String text) throws IOException {
    assertThat(Samples.rows(file(text))).isEqualTo(ROWS);
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        arguments("", "line 1: no header row"),
        arguments(FIRST + SECOND, "line 1: no header row"),
        arguments(HEADER, "line 2: no rows follow"),
        arguments(CLEAN.replace("energy", "life"), "line 1: the header lacks energy"),
        arguments(CLEAN.replace("energy", "X"), "line 1: two columns are named x"),
        arguments("Reprise recording, version 2\n" + CLEAN, "line 1: only version 1"),
        arguments(CLEAN.replace("1.25", "71.6"), "line 2: heading 71.6 is beyond 2*pi"),
        arguments("title\n\n" + CLEAN.replace("99.5", "NaN"), "line 5: energy is \"NaN\""),
        arguments(CLEAN.replace("99.5", "1e999"), "line 3: energy is \"1e999\""),
        arguments(CLEAN.replace("-7.5", "(-7.5)"), "line 2: velocity is \"(-7.5)\""),
        arguments(CLEAN.replace("99.5", ""), "line 3: energy is empty"),
        arguments(CLEAN.replace("99.5", "-1"), "line 3: energy is negative"),
        arguments(CLEAN.replace("-7.5", "-75"), "line 2: velocity -75 is beyond"),
        arguments(CLEAN.replace("99.5", "\"99,5\""), "line 3: energy is \"99,5\", but earlier"),
        arguments(CLEAN.replace('.', ','), "line 2: 14 cells under a header of 10"),
        arguments(CLEAN.replace("0,2,", "0,2.000,"), "line 3: tick is \"2.000\""),
        arguments(HEADER + SECOND + FIRST, "line 3: ticks are out of order: 1 follows 2"),
        arguments(HEADER + "1" + FIRST + SECOND, "line 3: rounds are out of order"),
        arguments(CLEAN.replace("101.5", "901.5"), "line 3: position (901.5, 201) is outside"),
        arguments(CLEAN + "0,3,102", "line 4: the row ends before y"),
        arguments(HEADER + '"' + FIRST + SECOND, "line 2: a quote is never closed"),
        arguments(CLEAN + "9".repeat(Lines.MAX_ROW_CHARS + 1), "line 4: a row is longer than"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badFiles")
  void namesTheFileTheLineAndTheCause(String text, String message) throws IOException {
    Path file = file(text);

    assertThatThrownBy(() -> Samples.rows(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ", " + message);
  }

  @Test
  void readsTheExampleInTheManual() throws IOException {
    String manual = Files.readString(Path.of("../docs/recordings.md"));
    String example = manual.split("```csv", -1)[1].split("```", -1)[0];

    assertThat(Samples.rows(file(example))).extracting(Row::tick).containsExactly(30, 31);
  }

  @Test
  void readsUpToItsLimitsAndNamesTheOneThatIsPassed() throws IOException {
    String longest = SECOND.strip() + " ".repeat(Lines.MAX_ROW_CHARS - SECOND.strip().length());
    for (String ending : List.of("", "\n", "\r\n")) {
      assertThat(Samples.rows(file(HEADER + FIRST + longest + ending))).isEqualTo(ROWS);
      assertThatThrownBy(() -> Samples.rows(file(HEADER + FIRST + longest + " " + ending)))
          .hasMessageContaining("line 3: a row is longer than 65536");
    }
    assertThat(Samples.rows(file("title\n".repeat(100) + CLEAN))).isEqualTo(ROWS);
    assertThatThrownBy(() -> Samples.rows(file("title\n".repeat(101) + CLEAN)))
        .hasMessageContaining("more than 100 title lines");
  }

  @Test
  void readsUtf16() throws IOException {
    assertThat(Samples.rows(Files.writeString(folder.resolve("a"), CLEAN, UTF_16))).isEqualTo(ROWS);
  }

  @Test
  void takesTheFieldFromItsColumns() throws IOException {
    String text =
        "field_width,field_height," + HEADER + "1000,900," + FIRST.replace("100.5", "950");

    assertThat(Samples.rows(file(text)).get(0).field()).isEqualTo(new Field(1000, 900));
  }

  @Test
  void refusesACutOffGzipFile() throws IOException {
    byte[] whole = Files.readAllBytes(Samples.WALLS);
    for (int length : new int[] {5, whole.length / 2, whole.length - 3}) {
      Path cut = Files.write(folder.resolve("cut.csv.gz"), Arrays.copyOf(whole, length));

      assertThatThrownBy(() -> Samples.rows(cut))
          .hasMessageMatching(".*cut.csv.gz, line \\d+: the compressed file is cut off.*");
    }
  }

  @Test
  void findsTheRecordingsOfAFolder() throws IOException {
    assertThat(Recording.find(List.of(Samples.FOLDER), ReadOptions.STANDARD))
        .extracting(Recording::shortName)
        .containsExactly(
            "cx.mini.Cigaret_1.31TC.csv.gz", "sample.SpinBot.csv.gz", "sample.Walls.csv.gz");
    assertThatThrownBy(() -> Recording.find(List.of(folder), ReadOptions.STANDARD))
        .hasMessageEndingWith("no .csv, .br, .xml or .battle.gz file in this folder");
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("battle.csv"), text);
  }
}
