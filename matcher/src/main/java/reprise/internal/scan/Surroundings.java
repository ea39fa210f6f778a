package reprise.internal.scan;

/** The robots around the enemy that is being scanned. We are one of them. */
public final class Surroundings {
  /** Stands for the distance of a robot that is not there. */
  private static final double FAR = 1500;

  private final Crowd crowd;
  private double nearestX;
  private double nearestY;
  private double secondDistance;

  public Surroundings(Crowd crowd) {
    this.crowd = crowd;
  }

  /** Looks around an enemy's place. */
  public void describe(Sighting enemy, long tick, double x, double y, double myX, double myY) {
    double nearestDistance = Math.max(1, Math.sqrt((x - myX) * (x - myX) + (y - myY) * (y - myY)));
    nearestX = myX;
    nearestY = myY;
    secondDistance = FAR;
    for (int i = 0; i < crowd.size(); i++) {
      Sighting other = crowd.get(i);
      if (!other.equals(enemy) && other.isInSight(tick)) {
        double distance = Math.max(1, other.distanceTo(x, y));
        secondDistance = Math.min(secondDistance, Math.max(distance, nearestDistance));
        if (distance < nearestDistance) {
          nearestDistance = distance;
          nearestX = other.x;
          nearestY = other.y;
        }
      }
    }
  }

  public double nearestX() {
    return nearestX;
  }

  public double nearestY() {
    return nearestY;
  }

  public double secondDistance() {
    return secondDistance;
  }

  /** Returns the number of robots that live, besides the enemy. */
  public int robots() {
    return crowd.alive();
  }
}
