package reprise.bench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import reprise.internal.model.NamedTables;

/**
 * Writes fitted numbers as a Java class, since a robot in the engine's sandbox cannot read a
 * resource. Each constant of the class is the lines of some {@link NamedTables}. The class is laid
 * out as the formatter would.
 */
public final class FittedSource {
  private static final MathContext DIGITS = new MathContext(4);

  /** What is left of the formatter's 100 columns. */
  private static final int LINE_LENGTH = 92;

  private final String packageName;
  private final String className;
  private final String command;
  private final StringBuilder constants = new StringBuilder();

  /** Starts a class, whose comment says which command writes it. */
  public FittedSource(String packageName, String className, String command) {
    this.packageName = packageName;
    this.className = className;
    this.command = command;
  }

  /** Returns one table's lines, with its numbers to four significant digits. */
  public static List<String> table(String name, DoubleStream numbers) {
    List<String> lines = new ArrayList<>(List.of(name));
    String line = "";
    for (double number : numbers.toArray()) {
      String word = new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString();
      if (line.length() + 1 + word.length() > LINE_LENGTH) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    lines.add(line);
    return lines;
  }

  /** Adds a constant with the lines of some tables. */
  public FittedSource constant(String name, List<String> lines) {
    constants.append("  static final String[] ").append(name).append(" = {\n");
    lines.forEach(line -> constants.append("    \"").append(line).append("\",\n"));
    constants.append("  };\n\n");
    return this;
  }

  /** Returns the whole file. */
  public String text() {
    return """
    package %s;

    /** Fitted numbers, as named tables. Do not edit: {@code %s} writes this file. */
    final class %s {
    %s  private %s() {}
    }
    """
        .formatted(packageName, command, className, constants, className);
  }
}
