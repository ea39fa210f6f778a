package reprise.tactics.internal.steer;

import reprise.internal.Angles;
import reprise.physics.Body;

/** What a robot asks of its wheels for one tick. The rules cut both wishes. */
public final class Drive {
  /** A cosine this near to 0 is a right angle, at which rounding must not choose the way. */
  private static final double RIGHT_ANGLE = 1e-6;

  public double velocity;
  public double turnRadians;

  /** Heads a body along a unit vector, backwards if that takes less turning. */
  public void steer(Body body, double east, double north, double speed) {
    double direction = east * body.east() + north * body.north() < -RIGHT_ANGLE ? -1 : 1;
    velocity = direction * speed;
    // The sine of the turn, which is as good as the turn up to the 10 degrees that a tick allows.
    turnRadians = direction * (east * body.north() - north * body.east());
  }

  /** The same with the exact turn: the order that {@link Body#stepAlong} plays. */
  public void steerExactly(Body body, double east, double north, double speed) {
    steer(body, east, north, speed);
    turnRadians = Angles.atan2(turnRadians, Math.abs(east * body.east() + north * body.north()));
  }

  /** Heads a body for a point. It slows down for a sharp turn, which would swing wide. */
  public void goTo(Body body, double x, double y, double speed) {
    goTo(body, x, y, Math.max(1, body.distanceTo(x, y)), speed);
  }

  /** The same for a point whose distance is known. */
  public void goTo(Body body, double x, double y, double distance, double speed) {
    double scale = 1 / distance;
    steer(body, (x - body.x()) * scale, (y - body.y()) * scale, speed);
    velocity *= 1 - turnRadians * turnRadians;
  }

  /** Brakes. */
  public void stop() {
    velocity = 0;
    turnRadians = 0;
  }
}
