package reprise.tactics.internal.surf;

import static reprise.tactics.internal.steer.Walls.inside;

import reprise.physics.Body;
import reprise.physics.Physics;

/** How easy a target we are for the shots that are not yet fired. Only its ratios mean anything. */
final class Exposure {
  /** How far we get sideways while a bullet flies, for each unit of distance. */
  private static final double ESCAPE = 0.6;

  /** We look at least this far for walls. */
  private static final double LEAST_ROOM = 130;

  /** Beyond this we close in, since our bullets miss and the radar reaches only 1,200. */
  private static final double FAR = 800;

  /** What heading along the line of fire takes off our escape. */
  private static final double ALONG_FIRE = 0.15;

  private Exposure() {}

  /** It falls with the square of the distance and of the room that the walls leave us. */
  static double of(Body me, Body enemy, boolean pursued, double border) {
    double distance = Math.max(Physics.HALF_WIDTH, me.distanceTo(enemy.x(), enemy.y()));
    double east = (me.x() - enemy.x()) / distance;
    double north = (me.y() - enemy.y()) / distance;
    double reach = Math.max(LEAST_ROOM, ESCAPE * distance);
    double room =
        0.1 + (room(me, north, -east, reach, border) + room(me, -north, east, reach, border)) / 2;
    if (pursued) {
      room *= 1 + room(me, east, north, reach, border);
    } else {
      double along = me.east() * east + me.north() * north;
      room *= 1 - ALONG_FIRE * along * along;
    }
    double far = distance * distance / (FAR * FAR);
    return (1 + far * far) / (far * room * room);
  }

  /** The part of a reach in some direction that is left to a robot which slides along the walls. */
  private static double room(Body me, double east, double north, double reach, double border) {
    double dx =
        inside(me.x() + reach * east - border, me.fieldWidth() - 2 * border) + border - me.x();
    double dy =
        inside(me.y() + reach * north - border, me.fieldHeight() - 2 * border) + border - me.y();
    return Math.max(0, (dx * east + dy * north) / reach);
  }
}
