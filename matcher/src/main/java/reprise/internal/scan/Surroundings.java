package reprise.internal.scan;

import org.jspecify.annotations.Nullable;
import reprise.physics.Body;

/** The robots around one enemy of a {@link Crowd}, as they were last seen. We are one of them. */
public final class Surroundings {
  private final Crowd crowd;
  private @Nullable Sighting enemy;
  private double nearestDistance;
  private double east;
  private double north;

  public Surroundings(Crowd crowd) {
    this.crowd = crowd;
  }

  /** Says which enemy is meant. */
  public void watch(String name) {
    enemy = crowd.meet(name);
  }

  /** Looks around a track's enemy, and returns false if its frame is not of the present. */
  public boolean describe(Track track) {
    if (enemy == null || !enemy.isOfTick(track.tick())) {
      return false;
    }
    nearestDistance = Double.POSITIVE_INFINITY;
    east = 0;
    north = 0;
    add(track.enemy(), crowd.myX, crowd.myY);
    for (int i = 0; i < crowd.size(); i++) {
      Sighting other = crowd.get(i);
      if (!other.equals(enemy) && other.isInSight(track.tick())) {
        add(track.enemy(), other.x, other.y);
      }
    }
    double length = Math.max(Double.MIN_NORMAL, Math.sqrt(east * east + north * north));
    east /= length;
    north /= length;
    return true;
  }

  public double nearestDistance() {
    return nearestDistance;
  }

  /** With {@link #north}, the unit vector towards the neighbours, each by its inverse square. */
  public double east() {
    return east;
  }

  public double north() {
    return north;
  }

  /** Returns the number of robots that live, besides the enemy. */
  public int robots() {
    return crowd.alive();
  }

  private void add(Body from, double x, double y) {
    double distance = Math.max(1, from.distanceTo(x, y));
    nearestDistance = Math.min(nearestDistance, distance);
    east += (x - from.x()) / (distance * distance * distance);
    north += (y - from.y()) / (distance * distance * distance);
  }
}
