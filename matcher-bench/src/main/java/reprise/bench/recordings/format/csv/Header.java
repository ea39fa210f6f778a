package reprise.bench.recordings.format.csv;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import reprise.bench.recordings.format.Refusal;

/** A CSV recording's header row: the separator, and where each column is. */
record Header(CSVFormat format, List<String> cells, Map<Column, Integer> positions) {
  static final int MAX_TITLE_LINES = 100;
  private static final int FORMAT_VERSION = 1;
  private static final Pattern VERSION = Pattern.compile("(?i)reprise recording,? version (\\d+)");
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');

  /** A line that names this many columns is the header, even if it lacks the others. */
  private static final int RECOGNISED_COLUMNS = 5;

  /** Reads past any title, up to and including the header. */
  static Header find(String file, Lines lines) throws IOException {
    String line;
    while ((line = lines.readLine()) != null && lines.number() <= MAX_TITLE_LINES + 1) {
      Matcher version = VERSION.matcher(line);
      if (version.find() && !version.group(1).equals(Integer.toString(FORMAT_VERSION))) {
        throw Refusal.of(
            file, lines.number(), "only version " + FORMAT_VERSION + " of the format can be read");
      }
      for (char separator : SEPARATORS) {
        String[] pieces = line.split(Pattern.quote(String.valueOf(separator)));
        long named =
            Arrays.stream(Column.values())
                .filter(column -> Arrays.stream(pieces).anyMatch(column::isNamedBy))
                .count();
        if (named >= RECOGNISED_COLUMNS) {
          return parse(file, lines.number(), line, separator);
        }
      }
    }
    throw Refusal.of(
        file,
        1,
        (line == null
                ? "no header row"
                : "more than " + MAX_TITLE_LINES + " title lines, or no header row")
            + "; a recording is a battle record as saved, or CSV with the columns "
            + missingFrom(Map.of()));
  }

  /** The dialect of a header line, in which a quote may stay open. */
  static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(separator != ' ')
        .setIgnoreEmptyLines(false)
        .setLenientEof(true)
        .setTrailingData(true)
        .get();
  }

  private static Header parse(String file, long number, String line, char separator)
      throws IOException {
    CSVFormat format = format(separator);
    CSVRecord cells;
    try (CSVParser parser = CSVParser.parse(line, format)) {
      cells = parser.iterator().next();
    }
    Map<Column, Integer> positions = new EnumMap<>(Column.class);
    for (int i = 0; i < cells.size(); i++) {
      for (Column column : Column.values()) {
        if (column.isNamedBy(cells.get(i)) && positions.put(column, i) != null) {
          throw Refusal.of(file, number, "two columns are named " + column.label());
        }
      }
    }
    String missing = missingFrom(positions);
    if (!missing.isEmpty()) {
      throw Refusal.of(file, number, "the header lacks " + missing);
    }
    return new Header(format.builder().setLenientEof(false).get(), cells.toList(), positions);
  }

  private static String missingFrom(Map<Column, Integer> positions) {
    return Arrays.stream(Column.values())
        .filter(column -> column.required() && !positions.containsKey(column))
        .map(Column::label)
        .collect(Collectors.joining(", "));
  }
}
