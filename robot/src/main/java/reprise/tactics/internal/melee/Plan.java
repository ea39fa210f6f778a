package reprise.tactics.internal.melee;

import java.util.Random;
import reprise.physics.Body;
import reprise.physics.Physics;

/** A way through a melee: head for one point until a tick, then for another, and stop there. */
final class Plan {
  /** How far off a new point may be. */
  private static final double NEAREST = 15;

  private static final double FURTHEST = 220;

  private static final int LATEST_TURN_TICKS = 32;

  /** How far a nudge may move a point, and the turn. */
  private static final double NUDGE = 25;

  private static final int NUDGE_TICKS = 3;

  /** About what a robot averages on a leg. */
  private static final double USUAL_SPEED = 0.8 * Physics.MAX_SPEED;

  double firstX;
  double firstY;

  /** The ticks from now until we head for the last point. */
  int turnTick;

  double lastX;
  double lastY;

  /** Makes it go straight to a point. */
  void goTo(double x, double y) {
    firstX = lastX = x;
    firstY = lastY = y;
    turnTick = 0;
  }

  /** Drops the tick that has gone by. */
  void advance() {
    if (--turnTick <= 0) {
      goTo(lastX, lastY);
    }
  }

  void copyFrom(Plan other) {
    firstX = other.firstX;
    firstY = other.firstY;
    turnTick = other.turnTick;
    lastX = other.lastX;
    lastY = other.lastY;
  }

  /** Makes it a rival of the best plan so far: a new one, one with a new end, or one nudged. */
  void draw(Plan best, Body me, Random random) {
    copyFrom(best);
    switch (random.nextInt(6)) {
      case 0:
        drawLeg(me, random);
        break;
      case 1:
      case 2:
        drawLeg(me, random);
        drawTurn(me, random);
        break;
      case 3:
        drawTurn(me, random);
        break;
      case 4:
        nudge(turnTick > 0, random);
        break;
      default:
        nudge(false, random);
    }
  }

  /** Moves its points to at least a distance from the field's edges. */
  void keepInside(double edge, double width, double height) {
    firstX = Math.max(edge, Math.min(width - edge, firstX));
    firstY = Math.max(edge, Math.min(height - edge, firstY));
    lastX = Math.max(edge, Math.min(width - edge, lastX));
    lastY = Math.max(edge, Math.min(height - edge, lastY));
  }

  private void drawLeg(Body me, Random random) {
    drawLastPoint(me.x(), me.y(), me.east(), me.north(), random);
    goTo(lastX, lastY);
  }

  private void nudge(boolean firstLeg, Random random) {
    if (firstLeg) {
      turnTick = Math.max(1, turnTick + random.nextInt(2 * NUDGE_TICKS + 1) - NUDGE_TICKS);
      firstX += NUDGE * signed(random);
      firstY += NUDGE * signed(random);
    } else {
      lastX += NUDGE * signed(random);
      lastY += NUDGE * signed(random);
    }
  }

  /** Leaves the way to the first point after some ticks, from about where we will be by then. */
  private void drawTurn(Body me, Random random) {
    turnTick = 2 + random.nextInt(LATEST_TURN_TICKS);
    double distance = Math.max(1, me.distanceTo(firstX, firstY));
    double east = (firstX - me.x()) / distance;
    double north = (firstY - me.y()) / distance;
    double way = Math.min(distance, USUAL_SPEED * turnTick);
    drawLastPoint(me.x() + way * east, me.y() + way * north, east, north, random);
  }

  /** Turning is slow, so most points lie nearly ahead of a direction or behind it. */
  private void drawLastPoint(double x, double y, double east, double north, Random random) {
    double aside = signed(random);
    double ahead = Math.copySign(Math.sqrt(1 - aside * aside), signed(random));
    double distance = NEAREST + (FURTHEST - NEAREST) * random.nextFloat();
    lastX = x + distance * (ahead * east + aside * north);
    lastY = y + distance * (ahead * north - aside * east);
  }

  private static double signed(Random random) {
    return 2 * random.nextFloat() - 1;
  }
}
