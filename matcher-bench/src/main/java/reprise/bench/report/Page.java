package reprise.bench.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import reprise.bench.output.TerminalText;

/** A Markdown page. Headings and table cells stay text, whatever a file or a gun is named. */
final class Page {
  private final StringBuilder markdown = new StringBuilder();

  Page(String title) {
    markdown.append("# ").append(escaped(title)).append('\n');
  }

  Page heading(String text) {
    return paragraph("## " + escaped(text));
  }

  /** Adds Markdown as it is. */
  Page paragraph(String text) {
    markdown.append('\n').append(text.strip()).append('\n');
    return this;
  }

  Page picture(String description, String file) {
    return paragraph("![" + description + "](" + file + ")");
  }

  /** Starts a table whose first {@code words} columns are aligned left, and the rest right. */
  Page table(int words, String... headings) {
    markdown.append('\n');
    row((Object[]) headings);
    markdown.append("|---".repeat(words)).append("|--:".repeat(headings.length - words));
    markdown.append("|\n");
    return this;
  }

  Page row(Object... cells) {
    return row(Arrays.asList(cells));
  }

  Page row(List<?> cells) {
    markdown.append(
        cells.stream()
            .map(cell -> escaped(cell.toString()))
            .collect(Collectors.joining(" | ", "| ", " |\n")));
    return this;
  }

  static String escaped(String text) {
    return TerminalText.printable(text).replaceAll("[\\\\`*_\\[\\]<>|&~#$!]", "\\\\$0");
  }

  @Override
  public String toString() {
    return markdown.toString();
  }
}
