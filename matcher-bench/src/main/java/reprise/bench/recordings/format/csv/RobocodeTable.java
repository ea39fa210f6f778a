package reprise.bench.recordings.format.csv;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.stream.MalformedRecordException;
import reprise.bench.recordings.format.stream.RecordText;
import reprise.bench.recordings.format.stream.SizeLimit;

/**
 * One file of Robocode's own CSV, standing on one row. The engine quotes nothing, so a comma in a
 * robot's name moves the later cells to the right. The caller says by how many.
 */
final class RobocodeTable implements Closeable {
  /** A line with the column that all four files have, and its first separator. */
  private static final Pattern HEADER = Pattern.compile("(?i)^(?=.*battle.?id).*?([,;\\t|])");

  final String file;
  final SizeLimit bytes;
  private final Lines lines;
  private final List<String> header;
  private final Iterator<CSVRecord> records;
  private List<String> cells = List.of();

  /** Reads the header and the first row. */
  RobocodeTable(String file, InputStream stream) throws IOException {
    this.file = file;
    bytes = new SizeLimit(stream);
    lines = new Lines(file, RecordText.decode(bytes));
    String line;
    Matcher found;
    do {
      line = lines.readLine();
      if (line == null || lines.number() > Header.MAX_TITLE_LINES + 1) {
        throw Refusal.of(file, "no header row of Robocode's CSV");
      }
      found = HEADER.matcher(line);
    } while (!found.find());
    CSVFormat format = Header.format(found.group(1).charAt(0));
    try (CSVParser parser = CSVParser.parse(line, format)) {
      header =
          parser.iterator().next().stream()
              .map(Column::plain)
              .collect(Collectors.toCollection(ArrayList::new));
      dropTrailingBlanks(header);
    }
    records =
        CSVParser.parse(
                lines,
                format.builder().setLenientEof(false).setIgnoreSurroundingSpaces(false).get())
            .iterator();
    advance();
  }

  boolean has(String column) {
    return header.contains(Column.plain(column));
  }

  boolean hasRow() {
    return !cells.isEmpty();
  }

  long line() {
    return lines.number();
  }

  /** Moves to the next row that is not empty. */
  void advance() throws IOException {
    cells = new ArrayList<>();
    try {
      for (lines.startRow(); cells.isEmpty() && records.hasNext(); lines.startRow()) {
        records.next().forEach(cells::add);
        dropTrailingBlanks(cells);
      }
    } catch (UncheckedIOException e) {
      IOException cause = e.getCause();
      if (cause instanceof EOFException || cause instanceof ZipException) {
        throw refusal(CsvReader.DAMAGED);
      }
      if (cause instanceof CSVException || cause instanceof MalformedRecordException) {
        throw refusal(String.valueOf(cause.getMessage()));
      }
      throw cause;
    }
  }

  /** How many more cells this row has than the header. */
  int extraCells() {
    if (cells.size() < header.size()) {
      throw refusal("the row lacks a cell; is the file cut off?");
    }
    return cells.size() - header.size();
  }

  /** A name, put together again. */
  String name(String column, int extraCells) {
    return String.join(",", cells.subList(position(column), position(column) + extraCells + 1));
  }

  String text(String column, int shift) {
    if (position(column) + shift >= cells.size()) {
      throw refusal("the row ends before " + column + "; is the file cut off?");
    }
    return cells.get(position(column) + shift).strip();
  }

  double number(String column, int shift) {
    double value = CsvReader.decimal(text(column, shift));
    if (!Double.isFinite(value)) {
      throw refusal(
          column + " is " + Refusal.quoted(text(column, shift)) + ", not a finite number");
    }
    return value;
  }

  /** A whole number from a column before the names. */
  int index(String column) {
    return (int) number(column, 0);
  }

  BadInputException refusal(String cause) {
    return Refusal.of(file, line(), cause);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  private static void dropTrailingBlanks(List<String> row) {
    while (!row.isEmpty() && row.get(row.size() - 1).isBlank()) {
      row.remove(row.size() - 1);
    }
  }

  private int position(String column) {
    int position = header.indexOf(Column.plain(column));
    if (position < 0) {
      throw Refusal.of(file, "the header lacks " + column);
    }
    return position;
  }
}
