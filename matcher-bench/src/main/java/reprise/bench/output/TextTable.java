package reprise.bench.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table in aligned plain text. Cells are made {@linkplain TerminalText printable}. */
public final class TextTable {
  private static final String GAP = "  ";

  private final List<String> headings = new ArrayList<>();
  private final List<Boolean> rightAligned = new ArrayList<>();
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds columns of words, aligned left. */
  public TextTable left(String... names) {
    return columns(names, false);
  }

  /** Adds columns of figures, aligned right. */
  public TextTable right(String... names) {
    return columns(names, true);
  }

  /** Adds a row, with one cell for each column. */
  public TextTable row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException(cells.length + " cells for the columns " + headings);
    }
    rows.add(Arrays.stream(cells).map(cell -> TerminalText.printable(cell.toString())).toList());
    return this;
  }

  /** Returns the headings, a rule and the rows, each ending in a line separator. */
  @Override
  public String toString() {
    int[] widths = headings.stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    StringBuilder text = new StringBuilder(line(headings, widths));
    text.append(line(Arrays.stream(widths).mapToObj("-"::repeat).toList(), widths));
    rows.forEach(row -> text.append(line(row, widths)));
    return text.toString();
  }

  private TextTable columns(String[] names, boolean right) {
    for (String name : names) {
      headings.add(TerminalText.printable(name));
      rightAligned.add(right);
    }
    return this;
  }

  private String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(widths[column] - cell.length());
      line.append(rightAligned.get(column) ? padding + cell : cell + padding).append(GAP);
    }
    return line.toString().stripTrailing() + System.lineSeparator();
  }
}
