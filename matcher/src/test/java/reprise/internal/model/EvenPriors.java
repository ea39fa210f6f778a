package reprise.internal.model;

/** Priors of so many columns: no shift, and independent weights that all start alike. */
public record EvenPriors(int columns, double weight) implements Priors {
  @Override
  public double mean(int column) {
    return column == Columns.SHIFT ? 0 : Math.log(weight + Math.hypot(weight, 1));
  }

  @Override
  public double covariance(int one, int other) {
    return one == other && one != Columns.SHIFT ? 0.4 : 0;
  }
}
