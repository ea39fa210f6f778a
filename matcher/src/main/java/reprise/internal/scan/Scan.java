package reprise.internal.scan;

/** One scan as a gun's caller gave it, with the heading in the platform's unit. */
public final class Scan {
  public long tick;
  public double myX;
  public double myY;
  public double x;
  public double y;
  public double heading;
  public double velocity;
  public double energy;

  Scan() {}
}
