package reprise.internal.model;

import reprise.internal.features.Features;

/** The tables of numbers that make a {@link Model}. With all zeros, one has no effect. */
public enum Table {
  /** By column: the mean of its weight's exponent. */
  MEANS(1, Columns.COUNT),

  /** By two columns: how their exponents vary together from enemy to enemy. */
  COVARIANCES(Columns.COUNT, Columns.COUNT),

  /** By feature, then stretch of its levels: the logarithm of its curve's slope. */
  CURVES(Features.COUNT, 8),

  /** By feature: how its difference moves any path, and one ahead and one behind in proportion. */
  SHIFTS(Features.SHIFTING, 3),

  /** By unit of the {@link Network}, then input. */
  UNITS(Network.UNITS, Network.INPUTS),

  /**
   * By guess factor from -1 to 1, then unit and a constant: the doubt in a path that ends there.
   */
  GUESS_FACTORS(13, Network.UNITS + 1);

  public final int rows;
  public final int width;

  Table(int rows, int width) {
    this.rows = rows;
    this.width = width;
  }
}
