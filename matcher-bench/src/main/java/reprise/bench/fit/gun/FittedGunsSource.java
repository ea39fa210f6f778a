package reprise.bench.fit.gun;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import reprise.bench.fit.FittedSource;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/** Writes models as the library's {@code FittedGuns.java}. */
public final class FittedGunsSource {
  private FittedGunsSource() {}

  /** Returns the whole file. */
  public static String of(GunModels models) {
    return new FittedSource(Model.class.getPackageName(), "FittedGuns", "reprise fit gun")
        .constant("KNN", lines(models.knn(), EnumSet.allOf(Table.class)))
        .constant("PATTERN", lines(models.pattern(), GunFit.PATTERN_TABLES))
        .text();
  }

  static List<String> lines(Model model, Set<Table> tables) {
    List<String> lines = new ArrayList<>();
    for (Table table : tables) {
      float[][] rows = model.table(table);
      lines.addAll(
          FittedSource.table(
              table.name(),
              IntStream.range(0, table.rows * table.width)
                  .mapToDouble(
                      i -> Math.round(rows[i / table.width][i % table.width] / Model.TEXT_UNIT))));
    }
    return lines;
  }
}
