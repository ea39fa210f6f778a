package reprise.contract;

import static robocode.util.Utils.normalRelativeAngle;

import java.util.Random;
import java.util.StringJoiner;
import robocode.AdvancedRobot;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.Condition;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/**
 * The robot of the contract's classic recordings. Robocode's record has no events but keeps each
 * console, so this prints its events: a line of tick, class and fields each. It runs into walls and
 * robots and fires head-on at all powers. In the middle of a round it holds fire until the
 * inactivity drain has begun.
 */
public final class Witness extends AdvancedRobot {
  private static final double[] POWERS = {0.1, 0.5, 1, 1.5, 1.95, 3};
  private static final int TRUCE_FROM = 350;
  private static final int TRUCE_UNTIL = 830;

  private final Random random = Utils.getRandom();

  @Override
  public void run() {
    addCustomEvent(
        new Condition() {
          @Override
          public boolean test() {
            for (Event event : getAllEvents()) {
              print(event);
            }
            return false;
          }
        });
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) {
      if (getRadarTurnRemaining() == 0) {
        setTurnRadarRightRadians(Double.POSITIVE_INFINITY);
      }
      if (random.nextInt(25) == 0) {
        setAhead(random.nextDouble() * 800 - 400);
        setTurnRightRadians(random.nextDouble() * 2 - 1);
      }
      execute();
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent scan) {
    double bearing = getHeadingRadians() + scan.getBearingRadians();
    if (getOthers() == 1) {
      setTurnRadarRightRadians(2 * normalRelativeAngle(bearing - getRadarHeadingRadians()));
    }
    setTurnGunRightRadians(normalRelativeAngle(bearing - getGunHeadingRadians()));
    if (getTime() > TRUCE_FROM - 120 && getTime() < TRUCE_FROM - 60) {
      setTurnRightRadians(scan.getBearingRadians());
      setAhead(100);
    }
    if ((getTime() < TRUCE_FROM || getTime() > TRUCE_UNTIL) && random.nextBoolean()) {
      setFire(POWERS[random.nextInt(POWERS.length)]);
    }
  }

  private void print(Event event) {
    if (event instanceof ScannedRobotEvent e) {
      print(
          e,
          e.getName(),
          e.getEnergy(),
          e.getBearingRadians(),
          e.getDistance(),
          e.getHeadingRadians(),
          e.getVelocity());
    } else if (event instanceof HitByBulletEvent e) {
      print(e, e.getBearingRadians(), fields(e.getBullet()));
    } else if (event instanceof BulletHitEvent e) {
      print(e, e.getName(), e.getEnergy(), fields(e.getBullet()));
    } else if (event instanceof BulletHitBulletEvent e) {
      print(e, fields(e.getBullet()), fields(e.getHitBullet()));
    } else if (event instanceof HitRobotEvent e) {
      print(e, e.getName(), e.getBearingRadians(), e.getEnergy(), e.isMyFault());
    } else if (event instanceof RobotDeathEvent e) {
      print(e, e.getName());
    }
  }

  private void print(Event event, Object... fields) {
    out.println(join(event.getTime(), event.getClass().getSimpleName(), join(fields)));
  }

  /** A bullet's hash code is its id. */
  private static String fields(Bullet b) {
    return join(
        b.getHeadingRadians(),
        b.getX(),
        b.getY(),
        b.getPower(),
        b.getName(),
        b.getVictim(),
        b.hashCode());
  }

  private static String join(Object... fields) {
    StringJoiner line = new StringJoiner(",");
    for (Object field : fields) {
      line.add(String.valueOf(field));
    }
    return line.toString();
  }
}
