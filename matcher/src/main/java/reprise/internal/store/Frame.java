package reprise.internal.store;

/** One tick of raw movement, from which any release can work out its own features. */
final class Frame {
  /** Whether it does not follow from the frame before. */
  boolean startsRun;

  int fieldWidth;
  int fieldHeight;
  double x;
  double y;
  double headingRadians;
  double velocity;
  double energy;
  double myX;
  double myY;

  /** That of our shot in this tick, or 0. */
  double power;
}
