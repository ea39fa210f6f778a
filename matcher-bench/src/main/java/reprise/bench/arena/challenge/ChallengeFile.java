package reprise.bench.arena.challenge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

/**
 * Reads RoboRunner's {@code .rrc} format: a name, a scoring mode and the rounds on three lines,
 * then an optional width and height, then a battle a line, optionally in groups. A file that
 * RoboRunner reads means the same here, but for robots on the line of a brace, which it drops.
 * Whatever is not used, comments apart, is warned of.
 */
public final class ChallengeFile {
  static final int MAX_BYTES = 1 << 20;

  /** A group's name with its opening brace, a closing brace, or what lies between braces. */
  private static final Pattern PIECE = Pattern.compile("[^{}]*+\\{|}|[^{}]++");

  private static final Pattern ROBOT_NAME = Pattern.compile("[^ /\\\\]+\\..+");

  /** Stricter, since a group may well be named "v1.2" or "Misc. bots". */
  private static final Pattern CLASS_NAME = Pattern.compile("[a-z][\\w.]*\\.[A-Z].*");

  private record Line(int number, String text) {}

  private final Path file;
  private final Consumer<String> warnings;
  private final List<Integer> fieldSides = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Lineup> lineups = new ArrayList<>();
  private final Set<Lineup> inGroup = new HashSet<>();

  /** The name of the group that is open, and where it opened. */
  private @Nullable Line opening;

  private ChallengeFile(Path file, Consumer<String> warnings) {
    this.file = file;
    this.warnings = warnings;
  }

  /** Reads a challenge, and tells {@code warnings} of each line whose meaning may surprise. */
  public static Challenge read(Path file, Consumer<String> warnings) throws IOException {
    return new ChallengeFile(file, warnings).parse();
  }

  private Challenge parse() throws IOException {
    List<Line> lines = nonBlankLines();
    if (lines.size() < 3) {
      throw refusal("a challenge starts with its name, scoring mode and rounds, a line each");
    }
    // RoboRunner allows an empty first line, for a challenge with no name.
    boolean unnamed = lines.get(0).number() > 1 && isRounds(lines.get(1));
    if (unnamed) {
      lines.add(0, new Line(1, file.toFile().getName()));
    }
    Scoring scoring = scoring(lines.get(1));
    int rounds = rounds(lines.get(2));
    lines.subList(3, lines.size()).forEach(line -> readBody(line, scoring));
    closeGroup();
    if (groups.isEmpty()) {
      throw refusal("it names no opponent");
    }
    try {
      int width = fieldSides.isEmpty() ? BattleSetup.DEFAULT_WIDTH : fieldSides.get(0);
      int height = fieldSides.size() < 2 ? BattleSetup.DEFAULT_HEIGHT : fieldSides.get(1);
      BattleSetup setup = new BattleSetup(rounds, width, height);
      return new Challenge(lines.get(0).text(), scoring, setup, List.copyOf(groups));
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private List<Line> nonBlankLines() throws IOException {
    if (Files.isDirectory(file)) {
      throw refusal("it is a directory, not an .rrc file");
    }
    String text;
    try (InputStream raw = Files.newInputStream(file);
        BOMInputStream in =
            BOMInputStream.builder()
                .setInputStream(raw)
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw refusal("a challenge file may have at most 1 MiB");
      }
      text = new String(bytes, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
    }
    if (text.indexOf('\0') >= 0) {
      throw refusal("it is not text in UTF-8, or in UTF-16 with a byte-order mark");
    }
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String line : text.split("\\R", -1)) {
      // \h takes in the no-break spaces of a list copied from a web page.
      String tidy = line.replaceAll("\\h+", " ").strip();
      number++;
      if (tidy.indexOf('\uFFFD') >= 0 && !tidy.startsWith("#")) {
        warn(new Line(number, tidy), "some characters are lost: save the file as UTF-8");
      }
      if (!tidy.isEmpty()) {
        lines.add(new Line(number, tidy));
      }
    }
    return lines;
  }

  private Scoring scoring(Line line) {
    Scoring scoring =
        Scoring.namedIn(line.text())
            .orElseThrow(
                () -> refusal(line, "a scoring mode, one of " + Arrays.toString(Scoring.values())));
    if (!scoring.isAllOf(line.text())) {
      warn(line, "read as " + scoring + ", and the rest of the line is ignored");
    }
    return scoring;
  }

  private int rounds(Line line) {
    if (!isRounds(line)) {
      throw refusal(line, "the number of rounds");
    }
    return number(line, line.text().replaceAll("\\D", ""));
  }

  private static boolean isRounds(Line line) {
    return line.text().toLowerCase(Locale.ROOT).matches("(rounds? ?)?\\d+( ?rounds?)?");
  }

  private void readBody(Line line, Scoring scoring) {
    String text = line.text();
    if (text.matches("\\d+")) {
      if (fieldSides.size() == 2) {
        warn(line, "ignored: the field's width and height are already given");
      } else {
        fieldSides.add(number(line, text));
      }
    } else if (text.contains("#")) {
      if (!text.startsWith("#")) {
        warn(line, "ignored: a # anywhere makes the whole line a comment");
      }
    } else if (text.contains("{") || text.contains("}")) {
      PIECE
          .matcher(text)
          .results()
          .map(piece -> new Line(line.number(), piece.group().strip()))
          .filter(piece -> !piece.text().isEmpty())
          .forEach(piece -> readBesideBrace(piece, scoring));
    } else {
      addBattle(line, scoring);
    }
  }

  private void readBesideBrace(Line piece, Scoring scoring) {
    String text = piece.text();
    if (text.endsWith("{")) {
      openGroup(new Line(piece.number(), text.substring(0, text.length() - 1).strip()));
    } else if (text.equals("}")) {
      if (opening == null) {
        warn(piece, "no group is open here");
      }
      closeGroup();
    } else if (names(piece).stream().anyMatch(ROBOT_NAME.asMatchPredicate())) {
      addBattle(piece, scoring);
      warn(piece, quote(piece) + " fights here, but RoboRunner drops what is beside a brace");
    } else {
      warn(piece, "ignored: " + quote(piece) + " is not a robot's name");
    }
  }

  private void openGroup(Line name) {
    if (opening != null) {
      warn(opening, "the group " + quote(opening) + " has no }, so it joins " + quote(name));
    }
    if (CLASS_NAME.matcher(name.text()).matches()) {
      warn(name, quote(name) + " names a group, and does not fight");
    }
    opening = name;
  }

  private static List<String> names(Line line) {
    return Arrays.stream(line.text().split(",", -1))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private void addBattle(Line line, Scoring scoring) {
    List<String> names = names(line);
    if (names.isEmpty() || !names.stream().allMatch(ROBOT_NAME.asMatchPredicate())) {
      throw refusal(line, "robots' names, such as 'abc.Tron 2.01'");
    }
    if (names.size() > 1 && scoring.duelsOnly()) {
      throw refusal(line, "one opponent, since " + scoring + " scores duels");
    }
    Lineup lineup = new Lineup(names);
    if (!inGroup.add(lineup.sorted())) {
      warn(line, "a repeated battle adds to its weight, but is fought once a season");
    }
    lineups.add(lineup);
  }

  private void closeGroup() {
    if (!lineups.isEmpty()) {
      groups.add(new Group(opening == null ? "" : opening.text(), List.copyOf(lineups)));
    } else if (opening != null) {
      warn(opening, "ignored: the group " + quote(opening) + " has no opponent");
    }
    lineups.clear();
    inGroup.clear();
    opening = null;
  }

  private int number(Line line, String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException tooLarge) {
      throw new BadInputException(where(line) + "the number is too large", tooLarge);
    }
  }

  private BadInputException refusal(Line line, String expected) {
    return new BadInputException(where(line) + "expected " + expected + ", not " + quote(line));
  }

  private BadInputException refusal(String reason) {
    return new BadInputException(file + ": " + reason);
  }

  private void warn(Line line, String warning) {
    warnings.accept(where(line) + warning);
  }

  private static String quote(Line line) {
    String text = line.text();
    return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
  }

  private String where(Line line) {
    return file + ", line " + line.number() + ": ";
  }
}
