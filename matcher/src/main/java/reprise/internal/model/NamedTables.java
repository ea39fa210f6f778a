package reprise.internal.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Fitted numbers as {@code reprise fit} writes them, for the gun and for the robot. A line is a
 * table's name, which starts with a letter, or that table's next numbers with a space between each
 * two.
 */
public final class NamedTables {
  private final Map<String, List<String>> numbers = new LinkedHashMap<>();

  /** Reads the lines. */
  public NamedTables(String... lines) {
    List<String> table = null;
    for (String line : lines) {
      if (Character.isLetter(line.charAt(0))) {
        table = new ArrayList<>();
        if (numbers.put(line, table) != null) {
          throw new IllegalArgumentException("there are two tables named " + line);
        }
      } else if (table == null) {
        throw new IllegalArgumentException("the first line must name a table, but is " + line);
      } else {
        Collections.addAll(table, line.split(" ", -1));
      }
    }
  }

  /** Returns the tables' names, in the order of the lines. */
  public Iterable<String> names() {
    return numbers.keySet();
  }

  /** Returns a table's numbers, row after row. It must have exactly {@code count}. */
  public double[] read(String name, int count) {
    List<String> words = numbers.get(name);
    if (words == null) {
      throw new IllegalArgumentException("there is no table named " + name);
    }
    if (words.size() != count) {
      throw new IllegalArgumentException(
          "the table " + name + " needs " + count + " numbers, but has " + words.size());
    }
    double[] table = new double[count];
    for (int i = 0; i < count; i++) {
      table[i] = Double.parseDouble(words.get(i));
    }
    return table;
  }
}
