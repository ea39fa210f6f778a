package my;

/** Never fires, and swings to and fro in the middle of the field, out of a sentry's reach. */
public class Pacifist extends robocode.AdvancedRobot {
  @Override
  public void run() {
    double east = getBattleFieldWidth() / 2 - getX();
    double north = getBattleFieldHeight() / 2 - getY();
    turnRightRadians(Math.atan2(east, north) - getHeadingRadians());
    ahead(Math.hypot(east, north));
    while (true) {
      double way = 100 * Math.random();
      ahead(way);
      back(way);
    }
  }
}
