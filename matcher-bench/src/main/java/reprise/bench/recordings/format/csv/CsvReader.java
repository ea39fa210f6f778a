package reprise.bench.recordings.format.csv;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.Objects;
import java.util.zip.ZipException;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowChecks;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.stream.RecordText;

/**
 * Streams the CSV of {@code docs/recordings.md}. It takes the file as spreadsheets save it, and
 * refuses, with the line and the cause, whatever no battle could have produced.
 */
public final class CsvReader implements RowReader {
  public static final String DAMAGED = "the compressed file is cut off or damaged";
  private static final long MAX_LINES = 100_000_000;
  private static final int MAX_EMPTY_ROWS_IN_A_RUN = 1_100_000;
  private static final int MAX_NUMBER_CHARS = 64;

  private final String file;
  private final Lines lines;
  private final Header header;
  private final Iterator<CSVRecord> records;
  private Field field;
  private final StepCheck steps = new StepCheck();
  private @Nullable Row previous;
  private long line;
  private char decimalMark;

  public CsvReader(String file, InputStream bytes, Field field) throws IOException {
    this.file = file;
    this.field = field;
    lines = new Lines(file, RecordText.decode(bytes));
    header = Header.find(file, lines);
    records = CSVParser.parse(lines, header.format()).iterator();
  }

  @Override
  public @Nullable Row next() throws IOException {
    CSVRecord cells = nextDataRow();
    if (cells == null) {
      if (previous == null) {
        throw refusal("no rows follow the header");
      }
      return null;
    }
    checkWidth(cells);
    Row row = parse(cells);
    String fault = RowChecks.fault(previous, row);
    fault = fault == null ? steps.fault(previous, row) : fault;
    if (fault != null) {
      throw refusal(fault);
    }
    previous = row;
    return row;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  private @Nullable CSVRecord nextDataRow() throws IOException {
    for (int skipped = 0; skipped <= MAX_EMPTY_ROWS_IN_A_RUN; skipped++) {
      CSVRecord cells = nextRecord();
      if (cells == null || !isFiller(cells)) {
        return cells;
      }
    }
    throw refusal("more than " + MAX_EMPTY_ROWS_IN_A_RUN + " empty rows in a run");
  }

  private @Nullable CSVRecord nextRecord() throws IOException {
    lines.startRow();
    line = lines.number() + 1;
    if (line > MAX_LINES) {
      throw refusal("the file has more than " + MAX_LINES + " lines");
    }
    try {
      return records.hasNext() ? records.next() : null;
    } catch (UncheckedIOException e) {
      IOException cause = e.getCause();
      if (cause instanceof EOFException || cause instanceof ZipException) {
        throw refusal(DAMAGED);
      }
      if (cause instanceof CSVException) {
        throw refusal("a quote is never closed");
      }
      throw cause;
    }
  }

  /** An empty row, a Markdown fence, the header again, or a row of units under the header. */
  private boolean isFiller(CSVRecord cells) {
    if (cells.getRecordNumber() == 1
        && cells.size() == header.cells().size()
        && cells.stream()
            .allMatch(cell -> Double.isNaN(decimal(cell.strip())) && !cell.contains("NaN"))) {
      return true;
    }
    return cells.stream().allMatch(cell -> cell.isBlank() || cell.equals("```"))
        || cells.toList().equals(header.cells());
  }

  private void checkWidth(CSVRecord cells) {
    int width = header.cells().size();
    for (int i = width; i < cells.size(); i++) {
      if (!cells.get(i).isBlank()) {
        throw refusal(
            cells.size()
                + " cells under a header of "
                + width
                + "; decimal commas need quotes or another separator");
      }
    }
  }

  private Row parse(CSVRecord cells) {
    int round = count(cells, Column.ROUND);
    int tick = count(cells, Column.TICK);
    double width = numberOr(cells, Column.FIELD_WIDTH, field.width());
    double height = numberOr(cells, Column.FIELD_HEIGHT, field.height());
    if (width != field.width() || height != field.height()) {
      if (previous != null && previous.round() == round) {
        throw refusal("the field's size changes within a round");
      }
      field = new Field(width, height);
    }
    return new Row(
        field,
        round,
        tick,
        number(cells, Column.X),
        number(cells, Column.Y),
        number(cells, Column.HEADING),
        number(cells, Column.VELOCITY),
        number(cells, Column.ENERGY),
        number(cells, Column.SHOOTER_X),
        number(cells, Column.SHOOTER_Y),
        number(cells, Column.SHOOTER_GUN_HEAT),
        shotHeadingRadians(cells));
  }

  /** A program may well fill this in only where it fires. */
  private double shotHeadingRadians(CSVRecord cells) {
    Column column = Column.SHOT_HEADING;
    boolean known = header.positions().containsKey(column) && !cell(cells, column).isEmpty();
    return known ? number(cells, column) : Double.NaN;
  }

  private int count(CSVRecord cells, Column column) {
    String cell = cell(cells, column);
    double value = number(cells, column);
    // 1,000 and 1.000 may each mean one or a thousand.
    boolean grouped = cell.length() > 4 && ".,".indexOf(cell.charAt(cell.length() - 4)) >= 0;
    if (grouped || value < 0 || value != (int) value) {
      throw refusal(
          column.label()
              + " is "
              + Refusal.quoted(cell)
              + ", not a whole number from 0 in plain digits");
    }
    return (int) value;
  }

  private double numberOr(CSVRecord cells, Column column, double absent) {
    return header.positions().containsKey(column) ? number(cells, column) : absent;
  }

  private double number(CSVRecord cells, Column column) {
    String cell = cell(cells, column);
    double value = decimal(cell);
    if (!Double.isFinite(value)) {
      throw refusal(column.label() + " is " + Refusal.quoted(cell) + ", not a finite number");
    }
    char mark = cell.indexOf(',') >= 0 ? ',' : cell.indexOf('.') >= 0 ? '.' : decimalMark;
    if (decimalMark != 0 && mark != decimalMark) {
      throw refusal(
          column.label()
              + " is "
              + Refusal.quoted(cell)
              + ", but earlier decimals use '"
              + decimalMark
              + "'");
    }
    decimalMark = mark;
    return value;
  }

  /** The value, or NaN. {@code BigDecimal} refuses Java's own spellings, such as 1f and 0x1p3. */
  static double decimal(String cell) {
    if (cell.length() > MAX_NUMBER_CHARS) {
      return Double.NaN;
    }
    String plain = cell.replace(',', '.').replace('−', '-');
    try {
      // A spreadsheet's accounting formats write a negative as (1.5) or 1.5-.
      boolean accounted = plain.endsWith(")") || plain.endsWith("-");
      return new BigDecimal(accounted ? plain.replaceFirst("^\\((.*)\\)$|^(.*)-$", "-$1$2") : plain)
          .doubleValue();
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private String cell(CSVRecord cells, Column column) {
    int position = Objects.requireNonNull(header.positions().get(column));
    if (position >= cells.size()) {
      throw refusal("the row ends before " + column.label() + "; is the file cut off?");
    }
    return Normalizer.normalize(cells.get(position), Normalizer.Form.NFKC).strip();
  }

  private BadInputException refusal(String cause) {
    return Refusal.of(file, line, cause);
  }
}
