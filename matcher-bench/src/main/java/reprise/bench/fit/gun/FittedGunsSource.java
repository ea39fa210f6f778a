package reprise.bench.fit.gun;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/** Writes models as a Java class, since a robot in the engine's sandbox cannot read a resource. */
public final class FittedGunsSource {
  /** What is left of the formatter's 100 columns. */
  private static final int LINE_LENGTH = 92;

  private static final String CLASS =
      """
      package reprise.internal.model;

      /**
       * The replay guns' models, as {@link Model#parse} reads them. Do not edit: {@code reprise fit gun}
       * writes this file.
       */
      final class FittedGuns {
        static final String[] KNN = {
      %s  };

        static final String[] PATTERN = {
      %s  };

        private FittedGuns() {}
      }
      """;

  private FittedGunsSource() {}

  /** Returns the whole file. */
  public static String of(GunModels models) {
    return CLASS.formatted(
        literals(lines(models.knn(), EnumSet.allOf(Table.class))),
        literals(lines(models.pattern(), GunFit.PATTERN_TABLES)));
  }

  static List<String> lines(Model model, Set<Table> tables) {
    List<String> lines = new ArrayList<>();
    for (Table table : tables) {
      lines.add(table.name());
      String line = "";
      for (float[] row : model.table(table)) {
        for (float value : row) {
          String number = Integer.toString(Math.round(value / Model.TEXT_UNIT));
          if (line.length() + 1 + number.length() > LINE_LENGTH) {
            lines.add(line);
            line = "";
          }
          line = line.isEmpty() ? number : line + " " + number;
        }
      }
      lines.add(line);
    }
    return lines;
  }

  private static String literals(List<String> lines) {
    return lines.stream().map(line -> "    \"" + line + "\",\n").collect(Collectors.joining());
  }
}
