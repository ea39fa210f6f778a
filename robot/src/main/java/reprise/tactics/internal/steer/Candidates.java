package reprise.tactics.internal.steer;

import reprise.tactics.internal.world.Paint;
import reprise.turn.Canvas;

/** The places that a movement weighed in this tick, each with its risk. */
public final class Candidates {
  private static final double DOT_RADIUS = 3;

  private final double[] xs;
  private final double[] ys;
  private final double[] risks;
  private int size;

  /** Makes room for {@code most}. */
  public Candidates(int most) {
    xs = new double[most];
    ys = new double[most];
    risks = new double[most];
  }

  /** Forgets them all. */
  public void clear() {
    size = 0;
  }

  /** Adds one. */
  public void add(double x, double y, double risk) {
    xs[size] = x;
    ys[size] = y;
    risks[size++] = risk;
  }

  /** Paints each as a dot, by its rank: from green for the safest to red. */
  public void paint(Canvas canvas) {
    for (int i = 0; i < size; i++) {
      int riskier = 0;
      for (int other = 0; other < size; other++) {
        riskier += risks[other] > risks[i] ? 1 : 0;
      }
      canvas.setColor(Paint.between(Paint.RED, Paint.GREEN, riskier / Math.max(1.0, size - 1)));
      canvas.dot(xs[i], ys[i], DOT_RADIUS);
    }
  }
}
