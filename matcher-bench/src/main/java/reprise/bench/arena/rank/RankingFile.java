package reprise.bench.arena.rank;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import reprise.bench.BadInputException;
import reprise.bench.arena.rank.Ranking.Entry;
import reprise.bench.recordings.format.stream.RecordText;

/**
 * Reads a ranking in LiteRumble's three forms, which are its page, its JSON and the ratings file of
 * its clients, or as a spreadsheet's CSV with a name and an APS column.
 */
public final class RankingFile {
  static final int MAX_CHARS = 16 << 20;

  /** Each battle shares out 100 points, so a whole ranking averages 50. */
  private static final double MEAN_TOLERANCE = 1;

  private static final int MAX_LINES_ABOVE_HEADER = 50;
  private static final Pattern LATER_FORMAT = Pattern.compile("# Reprise ranking format (?!1\\b)");
  private static final Pattern NOT_DUELS =
      Pattern.compile("RANKINGS - (\\w{0,9}(MELEERUMBLE|TEAMRUMBLE|TWINDUEL))");
  private static final Pattern RATING = Pattern.compile("([^\\s=,;]++)=([^,]++),\\d++,.*");
  private static final Pattern NAME = Pattern.compile("(?U)\\w++\\.[\\w.$]++( .++)?");
  private static final Pattern NUMBER =
      Pattern.compile("\\+?\\d*+\\.?\\d*+(?<=\\d)([eE][-+]?\\d++)?");

  private final String title;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private RankingFile(String title) {
    this.title = title;
  }

  /** Returns the ranking that comes with Reprise. */
  public static Ranking shipped() throws IOException {
    try (InputStream in = RankingFile.class.getResourceAsStream("roborumble.csv")) {
      return new RankingFile("RoboRumble of 2026-11-27").parse(Objects.requireNonNull(in));
    }
  }

  /** Reads a user's ranking, and refuses one that is not whole. */
  public static Ranking read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder, not a ranking");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new RankingFile(file.toString()).parse(in);
    }
  }

  private Ranking parse(InputStream in) throws IOException {
    char[] chars = new char[MAX_CHARS + 1];
    int length = IOUtils.read(RecordText.decode(in), chars);
    if (length > MAX_CHARS) {
      throw refusal("a ranking may have at most 16 MiB");
    }
    String text = new String(chars, 0, length);
    Matcher otherGame = NOT_DUELS.matcher(text);
    if (otherGame.find()) {
      throw refusal("it ranks the " + otherGame.group(1) + ", and rank fights duels");
    } else if (LATER_FORMAT.matcher(text).find()) {
      throw refusal("its format is that of a later Reprise");
    } else if (text.stripLeading().startsWith("[")) {
      readJson(text);
    } else if (text.stripLeading().startsWith("<")) {
      readTable(tabbed(text));
    } else if (RATING.matcher(text.stripLeading()).lookingAt()) {
      readRatings(text);
    } else {
      readTable(text);
    }
    double mean =
        entries.values().stream()
            .mapToDouble(Entry::aps)
            .average()
            .orElseThrow(() -> refusal("it names no robot"));
    if (Math.abs(mean - 50) > MEAN_TOLERANCE) {
      throw refusal(
          String.format(
              Locale.ROOT,
              "its %,d robots average an APS of %.2f, and a whole ranking in per cent averages 50",
              entries.size(),
              mean));
    }
    return new Ranking(title, List.copyOf(entries.values()));
  }

  private void readJson(String text) {
    try {
      // LiteRumble writes a figure that it lacks as nan, which is not JSON.
      int number = 0;
      for (JsonNode robot : new JsonMapper().readTree(text.replace("\":nan", "\":null"))) {
        add("robot " + ++number, robot.path("name").asText(), robot.path("APS").asText());
      }
    } catch (JacksonException e) {
      throw refusal("it is not whole JSON: " + e.getOriginalMessage());
    }
  }

  private void readRatings(String text) {
    int number = 0;
    for (String line : text.lines().map(String::strip).toList()) {
      number++;
      Matcher rating = RATING.matcher(line);
      if (rating.matches()) {
        // The file has an underscore in place of the space before the version.
        add("line " + number, rating.group(1).replaceFirst("_([^_]*+)$", " $1"), rating.group(2));
      } else if (!line.isEmpty()) {
        throw refusal("line " + number + " is not name=APS,battles,date");
      }
    }
  }

  /** Returns a page's tables with a line for each row, and a tab before each cell. */
  private static String tabbed(String html) {
    return html.replaceAll("(\\s|&nbsp;)++", " ")
        .replaceAll("(?i)<tr\\b|</table\\b", "\n$0")
        .replaceAll("(?i)<t[dh]\\b", "\t$0")
        .replaceAll("<[^<>]*+>", "");
  }

  private void readTable(String text) throws IOException {
    List<String> lines = text.lines().toList();
    for (int above = 0; above < Math.min(lines.size(), MAX_LINES_ABOVE_HEADER); above++) {
      for (char separator : ",;\t|".toCharArray()) {
        List<String> header = List.of(lines.get(above).split(Pattern.quote("" + separator), -1));
        if (!columns(header, "aps").isEmpty() && header.size() > 1) {
          readRows(lines, above, separator);
          return;
        }
      }
    }
    throw refusal(
        "it is not LiteRumble's HTML, JSON or ratings, nor CSV with columns name and aps");
  }

  private void readRows(List<String> lines, int above, char separator) throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    String table = String.join("\n", lines.subList(above, lines.size()));
    try (CSVParser parser = CSVParser.parse(table, format)) {
      List<String> header = parser.iterator().next().toList();
      List<Integer> names = columns(header, "name|competitor|(ro)?bot(name)?");
      List<Integer> figures = columns(header, "aps");
      if (names.size() != 1 || figures.size() != 1) {
        throw refusal("line " + (above + 1) + " must have one column name and one column aps");
      }
      for (CSVRecord record : parser) {
        String where = "line " + (above + parser.getCurrentLineNumber());
        List<String> row = new ArrayList<>(record.toList());
        if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
          throw refusal(where + " has more cells than the header: quote a decimal comma");
        }
        header.forEach(unused -> row.add(""));
        String name = row.get(names.get(0));
        String aps = row.get(figures.get(0));
        if (!(name + aps).isBlank() && !row.get(0).startsWith("#")) {
          add(where, name, aps);
        }
      }
    } catch (UncheckedIOException e) {
      throw refusal("it is not CSV: " + Objects.requireNonNull(e.getCause()).getMessage());
    }
  }

  private static List<Integer> columns(List<String> header, String title) {
    return IntStream.range(0, header.size())
        .filter(i -> header.get(i).replaceAll("[\\W_]", "").matches("(?i)" + title))
        .boxed()
        .toList();
  }

  private void add(String where, String nameCell, String apsCell) {
    String name = nameCell.replaceAll("[\\h\\s]++", " ").strip();
    String aps = apsCell.replaceAll("[\\h%]", "").replace(',', '.');
    if (!NAME.matcher(name).matches()) {
      throw refusal(where + ": '" + name + "' is not a robot's name, such as abc.Shadow 3.83c");
    }
    if (!NUMBER.matcher(aps).matches() || Double.parseDouble(aps) > 100) {
      throw refusal(where + ": the APS of " + name + " is '" + apsCell + "', not 0 to 100");
    }
    if (entries.put(name, new Entry(name, Double.parseDouble(aps))) != null) {
      throw refusal(where + ": " + name + " is listed twice");
    }
  }

  private BadInputException refusal(String reason) {
    return new BadInputException(title + ": " + reason);
  }
}
