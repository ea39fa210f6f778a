package reprise.internal.features;

import reprise.internal.Angles;
import reprise.internal.scan.Track;
import reprise.physics.Body;
import reprise.physics.Physics;

/** Where the enemy is, as against the walls and us. */
final class PlaceFeatures {
  /** An enemy that runs at a right angle to us lengthens a bullet's flight by about this much. */
  private static final double ESCAPE_FLIGHTS = 1.1;

  int side = 1;
  double flightTicks = 1;

  private final Track track;
  private final Levels levels;
  private double myX;
  private double myY;

  PlaceFeatures(Track track, Levels levels) {
    this.track = track;
    this.levels = levels;
  }

  void onBreak() {
    myX = track.myX();
    myY = track.myY();
  }

  void describe(int direction, double bulletSpeed, double escapeRadians) {
    double movedX = (track.myX() - myX) / Physics.MAX_SPEED;
    double movedY = (track.myY() - myY) / Physics.MAX_SPEED;
    myX = track.myX();
    myY = track.myY();
    Body enemy = track.enemy();
    double distance = Math.max(1, enemy.distanceTo(myX, myY));
    double awayX = (enemy.x() - myX) / distance;
    double awayY = (enemy.y() - myY) / distance;
    side = direction * (enemy.east() * awayY - enemy.north() * awayX) < 0 ? -1 : 1;
    double aheadX = side * awayY;
    double aheadY = -side * awayX;
    flightTicks = distance / bulletSpeed;
    levels.putSigned(Features.RETREAT, direction * (enemy.east() * awayX + enemy.north() * awayY));
    levels.put(Features.FLIGHT, 1.4 * flightTicks / (flightTicks + 40));
    levels.putSigned(Features.MY_LATERAL, movedX * aheadX + movedY * aheadY);
    levels.putSigned(Features.MY_ADVANCE, movedX * awayX + movedY * awayY);

    double width = enemy.fieldWidth();
    double height = enemy.fieldHeight();
    double toCentre = (width / 2 - enemy.x()) * aheadX + (height / 2 - enemy.y()) * aheadY;
    levels.putSigned(Features.TO_CENTRE, 4 * toCentre / (width + height));
    levels.put(Features.DIAGONAL, 2 * Math.abs(enemy.east() * enemy.north()));
    levels.put(Features.NEAREST_WALL, enemy.wallDistance() / 200);

    double run = Physics.MAX_SPEED * flightTicks;
    levels.put(Features.WALL_AHEAD, Math.sqrt(enemy.roomAhead(direction) / (1.25 * run)));
    levels.put(Features.WALL_BEHIND, Math.sqrt(enemy.roomAhead(-direction) / (1.25 * run)));
    levels.put(
        Features.ORBIT_AHEAD, enemy.orbitRoomRadians(myX, myY, side) / (1.5 * run / distance));
    levels.put(Features.ESCAPE_AHEAD, escapeRadians(aheadX, aheadY, run) / escapeRadians);
    levels.put(Features.ESCAPE_BEHIND, escapeRadians(-aheadX, -aheadY, run) / escapeRadians);
  }

  /** The escape angle as the walls limit it: that of a run which slides along them. */
  private double escapeRadians(double east, double north, double run) {
    Body enemy = track.enemy();
    double x = within(enemy.x() + ESCAPE_FLIGHTS * run * east, enemy.fieldWidth()) - myX;
    double y = within(enemy.y() + ESCAPE_FLIGHTS * run * north, enemy.fieldHeight()) - myY;
    return Angles.atan2(x * east + y * north, Math.abs(x * north - y * east));
  }

  private static double within(double place, double size) {
    double most = size - Physics.HALF_WIDTH;
    return place < Physics.HALF_WIDTH ? Physics.HALF_WIDTH : place > most ? most : place;
  }
}
