package reprise.classic;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.turn.Canvas;

/** Paints in Robocode's window. It draws in whole units, as the engine takes only 64 KB a turn. */
final class GraphicsCanvas implements Canvas {
  private final Graphics2D graphics;

  GraphicsCanvas(Graphics2D graphics) {
    this.graphics = graphics;
  }

  @Override
  public void setColor(int argb) {
    graphics.setColor(new Color(argb, true));
  }

  @Override
  public void line(double x1, double y1, double x2, double y2) {
    graphics.drawLine(whole(x1), whole(y1), whole(x2), whole(y2));
  }

  @Override
  public void circle(double x, double y, double radius) {
    graphics.drawOval(whole(x - radius), whole(y - radius), whole(2 * radius), whole(2 * radius));
  }

  @Override
  public void dot(double x, double y, double radius) {
    graphics.fillOval(whole(x - radius), whole(y - radius), whole(2 * radius), whole(2 * radius));
  }

  @Override
  public void text(String text, double x, double y) {
    graphics.drawString(text, whole(x), whole(y));
  }

  private static int whole(double value) {
    return (int) Math.round(value);
  }
}
