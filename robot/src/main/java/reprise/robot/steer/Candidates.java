package reprise.robot.steer;

import java.awt.Color;
import java.awt.Graphics2D;

/** The places that a movement weighed in this tick, each with its risk. */
public final class Candidates {
  private static final int DOT = 6;

  /** The hue of the safest, green. That of the riskiest is 0, red. */
  private static final float SAFE_HUE = 1f / 3;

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
  public void paint(Graphics2D graphics) {
    for (int i = 0; i < size; i++) {
      int riskier = 0;
      for (int other = 0; other < size; other++) {
        riskier += risks[other] > risks[i] ? 1 : 0;
      }
      graphics.setColor(Color.getHSBColor(SAFE_HUE * riskier / Math.max(1, size - 1), 1, 1));
      graphics.fillOval((int) xs[i] - DOT / 2, (int) ys[i] - DOT / 2, DOT, DOT);
    }
  }
}
