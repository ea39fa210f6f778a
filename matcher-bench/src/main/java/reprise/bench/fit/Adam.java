package reprise.bench.fit;

/** Gradient ascent by Adam (Kingma and Ba, 2015), with a shorter memory of the squares. */
public final class Adam {
  private static final double KEEP_MEAN = 0.9;
  private static final double KEEP_SQUARE = 0.99;

  /** What has been added up since the last step. */
  public final double[] gradient;

  private final double leastSlope;
  private final double[] means;
  private final double[] squares;
  private int steps;

  /** Climbs {@code count} numbers. One whose slope stays far below {@code leastSlope} stays put. */
  public Adam(int count, double leastSlope) {
    this.leastSlope = leastSlope;
    gradient = new double[count];
    means = new double[count];
    squares = new double[count];
  }

  /** Uses the gradient up, and returns how far to move each number at a rate of 1. */
  public double[] step() {
    steps++;
    double meanScale = 1 / (1 - Math.pow(KEEP_MEAN, steps));
    double squareScale = 1 / (1 - Math.pow(KEEP_SQUARE, steps));
    double[] moves = new double[gradient.length];
    for (int i = 0; i < gradient.length; i++) {
      means[i] += (1 - KEEP_MEAN) * (gradient[i] - means[i]);
      squares[i] += (1 - KEEP_SQUARE) * (gradient[i] * gradient[i] - squares[i]);
      moves[i] = meanScale * means[i] / (Math.sqrt(squareScale * squares[i]) + leastSlope);
      gradient[i] = 0;
    }
    return moves;
  }
}
