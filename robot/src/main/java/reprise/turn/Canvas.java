package reprise.turn;

/** Where the tactics paint what they think, in the field's coordinates. An adapter provides it. */
public interface Canvas {
  /** Sets the colour of what follows, as 0xAARRGGBB. */
  void setColor(int argb);

  /** Draws a line. */
  void line(double x1, double y1, double x2, double y2);

  /** Draws the outline of a circle. */
  void circle(double x, double y, double radius);

  /** Fills a circle. */
  void dot(double x, double y, double radius);

  /** Writes a text that starts at a point. */
  void text(String text, double x, double y);
}
