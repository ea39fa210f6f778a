package reprise.tactics.internal.surf;

import reprise.physics.Body;
import reprise.physics.Physics;

/** How easy a target we are for the shots that are not yet fired. Only its ratios mean anything. */
final class Exposure {
  /** How far we get sideways while a bullet flies, for each unit of distance. */
  private static final double ESCAPE = 0.6;

  /** We look at least this far for walls. */
  private static final double LEAST_ROOM = 130;

  /** Beyond this we close in. Our bullets miss from there, and the enemy lives to fire more. */
  private static final double FAR = 550;

  /** What heading along the line of fire takes off our escape. */
  private static final double ALONG_FIRE = 0.15;

  private static final double NEAREST_SQUARE = Physics.HALF_WIDTH * Physics.HALF_WIDTH;

  private Exposure() {}

  /** It falls with the square of the distance and of the room that the walls leave us. */
  static double of(Body me, Body enemy, boolean pursued, double border) {
    double dx = me.x() - enemy.x();
    double dy = me.y() - enemy.y();
    double square = dx * dx + dy * dy;
    square = square > NEAREST_SQUARE ? square : NEAREST_SQUARE;
    double distance = Math.sqrt(square);
    double perDistance = distance * (1 / square);
    double east = dx * perDistance;
    double north = dy * perDistance;
    boolean near = ESCAPE * distance < LEAST_ROOM;
    double reach = near ? LEAST_ROOM : ESCAPE * distance;
    double perReach = near ? 1 / LEAST_ROOM : perDistance * (1 / ESCAPE);

    // The gaps to the walls, which are negative beyond them.
    double min = Physics.HALF_WIDTH + border;
    double toWest = me.x() - min;
    double toEast = me.fieldWidth() - min - me.x();
    double toSouth = me.y() - min;
    double toNorth = me.fieldHeight() - min - me.y();
    // How far a robot that slides along the walls gets, each way round.
    double clockwise = slide(north, reach, toWest, toEast) + slide(-east, reach, toSouth, toNorth);
    double back = slide(-north, reach, toWest, toEast) + slide(east, reach, toSouth, toNorth);
    double room = 0.1 + (positive(clockwise) + positive(back)) * (0.5 * perReach);
    if (pursued) {
      double away = slide(east, reach, toWest, toEast) + slide(north, reach, toSouth, toNorth);
      room *= 1 + positive(away) * perReach;
    } else {
      double along = me.east() * east + me.north() * north;
      room *= 1 - ALONG_FIRE * along * along;
    }
    double far = square * (1 / (FAR * FAR));
    return (1 + far * far) / (far * room * room);
  }

  /** What one axis adds to the way made good in a direction, which has this part on that axis. */
  private static double slide(double part, double reach, double gapBelow, double gapAbove) {
    double move = part * reach;
    return part * (move > gapAbove ? gapAbove : move < -gapBelow ? -gapBelow : move);
  }

  private static double positive(double value) {
    return 0.5 * (value + Math.abs(value));
  }
}
