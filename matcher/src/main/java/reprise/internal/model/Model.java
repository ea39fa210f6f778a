package reprise.internal.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import reprise.internal.features.Features;

/** The fitted numbers of one virtual gun. Guns share a model, and only the fit changes one. */
public final class Model implements Priors {
  /** The text of a model counts in these. */
  public static final float TEXT_UNIT = 0.001f;

  public static final Model KNN = parse(FittedGuns.KNN);
  public static final Model PATTERN = parse(FittedGuns.PATTERN);

  private final Map<Table, float[][]> tables = new EnumMap<>(Table.class);
  private final float[][] curves = new float[Features.COUNT][Features.LEVELS];
  private final float[] means;
  private final float[][] covariances;

  /** Starts with all zeros. */
  public Model() {
    for (Table table : Table.values()) {
      tables.put(table, new float[table.rows][table.width]);
    }
    means = table(Table.MEANS)[0];
    covariances = table(Table.COVARIANCES);
    drawCurves();
  }

  /** Reads the lines of some {@link NamedTables}. A table that they lack has all zeros. */
  public static Model parse(String... lines) {
    Model model = new Model();
    NamedTables text = new NamedTables(lines);
    for (String name : text.names()) {
      Table table = Table.valueOf(name);
      float[][] rows = model.table(table);
      double[] numbers = text.read(name, table.rows * table.width);
      for (int i = 0; i < numbers.length; i++) {
        rows[i / table.width][i % table.width] = (float) numbers[i] * TEXT_UNIT;
      }
    }
    model.drawCurves();
    return model;
  }

  /** Returns a copy in which some tables have no effect. */
  public Model without(Table... leftOut) {
    Model copy = new Model();
    for (Table table : Table.values()) {
      for (int row = 0; !Arrays.asList(leftOut).contains(table) && row < table.rows; row++) {
        System.arraycopy(table(table)[row], 0, copy.table(table)[row], 0, table.width);
      }
    }
    copy.drawCurves();
    return copy;
  }

  /** Returns a table's rows themselves. */
  public float[][] table(Table table) {
    return Objects.requireNonNull(tables.get(table));
  }

  /** Returns a feature's curve: a value for each level, rising from 0 to nearly 1. */
  public float[] curve(int feature) {
    return curves[feature];
  }

  /** Works the curves out again, after their table has changed. */
  public void drawCurves() {
    int stretch = Features.LEVELS / Table.CURVES.width;
    for (int feature = 0; feature < Features.COUNT; feature++) {
      float[] curve = curves[feature];
      float height = 0;
      int level = 0;
      for (float logSlope : table(Table.CURVES)[feature]) {
        float slope = (float) Math.exp(logSlope);
        for (int end = level + stretch; level < end; level++) {
          curve[level] = height;
          height += slope;
        }
      }
      for (level = 0; level < curve.length; level++) {
        curve[level] /= height;
      }
    }
  }

  /** Writes the searched features' levels, as their curves move them. */
  public void toPoint(int[] levels, int[] point) {
    for (int feature = 0; feature < Features.SEARCHED; feature++) {
      point[feature] = (int) ((Features.LEVELS - 1) * curves[feature][levels[feature]] + 0.5f);
    }
  }

  @Override
  public int columns() {
    return Columns.COUNT;
  }

  @Override
  public double mean(int column) {
    return means[column];
  }

  @Override
  public double covariance(int one, int other) {
    return covariances[one][other];
  }
}
