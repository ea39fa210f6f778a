package reprise.robot;

import java.util.Random;
import reprise.internal.physics.Angles;
import reprise.internal.physics.Body;
import reprise.internal.physics.Classic;
import robocode.AdvancedRobot;
import robocode.util.Utils;

/** Circles the enemy at a steady distance, slides along the walls, and reverses at random. */
public final class RandomOrbit {
  private static final double DISTANCE = 450;

  /** The most that the course leans in or out to get back to that distance. */
  private static final double MAX_LEAN_RADIANS = 0.6;

  /** The mean length of a leg, as a multiple of the distance: a little over a bullet's flight. */
  private static final double LEG_PER_DISTANCE = 0.8;

  /** A point this far ahead is kept this far inside the field, which leaves room to turn. */
  private static final double STICK = 140;

  private static final double MARGIN = 25;
  private static final double SLIDE_STEP_RADIANS = 0.05;

  /** A wall that bends the course further than this towards the enemy reverses the orbit. */
  private static final double MAX_SLIDE_RADIANS = 1.2;

  private final AdvancedRobot me;
  private final Random random = Utils.getRandom();
  private final Body next = new Body();
  private final double width;
  private final double height;

  /** +1 is clockwise around the enemy. */
  private int side = 1;

  /** Starts a round. */
  public RandomOrbit(AdvancedRobot me) {
    this.me = me;
    width = me.getBattleFieldWidth();
    height = me.getBattleFieldHeight();
    next.setField(width, height);
  }

  /** Gives this tick's orders. */
  public void move(Enemy enemy) {
    next.place(me.getX(), me.getY(), me.getHeadingRadians(), me.getVelocity());
    if (!enemy.isKnownAt(me.getTime())) {
      drive(0, 0);
      return;
    }
    double distance = enemy.distanceFrom(next.x(), next.y());
    if (random.nextDouble() * LEG_PER_DISTANCE * Math.max(distance, DISTANCE / 2)
        < Classic.MAX_SPEED) {
      side = -side;
    }
    double bearing = enemy.bearingRadiansFrom(next.x(), next.y());
    double lean = Math.max(-1, Math.min(1, 2 * (1 - distance / DISTANCE))) * MAX_LEAN_RADIANS;
    double across = Math.PI / 2 + lean;
    double slide = slide(bearing, across, side);
    if (slide - lean > MAX_SLIDE_RADIANS && slide(bearing, across, -side) < slide) {
      side = -side;
      slide = slide(bearing, across, side);
    }
    double turn = Angles.relative(bearing - side * (across - slide) - me.getHeadingRadians());
    boolean forwards = Math.abs(turn) <= Math.PI / 2;
    drive(forwards ? 1 : -1, forwards ? turn : Angles.relative(turn + Math.PI));
  }

  /** Returns where this tick's orders take us. */
  public double nextX() {
    return next.x();
  }

  /** Returns where this tick's orders take us. */
  public double nextY() {
    return next.y();
  }

  /** How far a course must bend towards the enemy to stay off the walls. */
  private double slide(double bearing, double across, int side) {
    double slide = 0;
    while (slide < Math.PI && !isClear(bearing - side * (across - slide))) {
      slide += SLIDE_STEP_RADIANS;
    }
    return slide;
  }

  private boolean isClear(double courseRadians) {
    double x = next.x() + STICK * Math.sin(courseRadians);
    double y = next.y() + STICK * Math.cos(courseRadians);
    return x > MARGIN && y > MARGIN && x < width - MARGIN && y < height - MARGIN;
  }

  private void drive(int direction, double turnRadians) {
    me.setTurnRightRadians(turnRadians);
    me.setAhead(direction * STICK);
    next.step(direction * Classic.MAX_SPEED, turnRadians);
  }
}
