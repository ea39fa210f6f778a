package reprise.classic;

import java.util.List;
import reprise.gun.Platform;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Message;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;
import robocode.AdvancedRobot;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.TeamRobot;
import robocode.util.Utils;

/** Reads a robot's state and events as the tactics take them. */
final class Events {
  private Events() {}

  /** The seed comes from the engine's generator, which a battle's own seed decides. */
  static Round round(AdvancedRobot robot) {
    String[] teammates = robot instanceof TeamRobot ? ((TeamRobot) robot).getTeammates() : null;
    teammates = teammates == null ? new String[0] : teammates;
    return new Round(Platform.CLASSIC, robot.getBattleFieldWidth(), robot.getBattleFieldHeight())
        .setNumber(robot.getRoundNum(), robot.getNumRounds())
        .setCoolingRate(robot.getGunCoolingRate())
        .setOthers(Math.max(teammates.length, robot.getOthers()), teammates)
        .setSeed(Utils.getRandom().nextLong());
  }

  /** The queue may still hold events of earlier ticks, while one of the robot's handlers waits. */
  static Turn turn(AdvancedRobot robot, List<Event> queue) {
    Turn turn =
        new Turn(robot.getTime())
            .setBody(
                robot.getX(),
                robot.getY(),
                robot.getHeadingRadians(),
                robot.getVelocity(),
                robot.getEnergy())
            .setGun(robot.getGunHeadingRadians(), robot.getGunHeat())
            .setRadar(robot.getRadarHeadingRadians())
            .setOthers(Math.max(0, robot.getOthers()))
            .setSentryBorder(robot.getNumSentries() > 0 ? robot.getSentryBorderSize() : 0);
    for (Event event : queue) {
      if (event.getTime() == turn.tick()) {
        add(event, turn);
      }
    }
    return turn;
  }

  private static void add(Event event, Turn turn) {
    if (event instanceof ScannedRobotEvent) {
      addScan((ScannedRobotEvent) event, turn);
    } else if (event instanceof HitByBulletEvent) {
      HitByBulletEvent hit = (HitByBulletEvent) event;
      turn.addBullet(bullet(Kind.THEIRS_HIT_US, hit.getName(), hit.getBullet()));
    } else if (event instanceof BulletHitEvent) {
      BulletHitEvent hit = (BulletHitEvent) event;
      turn.addBullet(bullet(Kind.OURS_HIT_ROBOT, hit.getName(), hit.getBullet()));
    } else if (event instanceof BulletHitBulletEvent) {
      BulletHitBulletEvent hit = (BulletHitBulletEvent) event;
      String name = hit.getHitBullet().getName();
      turn.addBullet(bullet(Kind.THEIRS_HIT_BULLET, name, hit.getHitBullet()));
      turn.addBullet(bullet(Kind.OURS_HIT_BULLET, name, hit.getBullet()));
    } else if (event instanceof HitRobotEvent) {
      turn.addCollision(((HitRobotEvent) event).getName());
    } else if (event instanceof RobotDeathEvent) {
      turn.addDeath(((RobotDeathEvent) event).getName());
    } else if (event instanceof MessageEvent) {
      MessageEvent message = (MessageEvent) event;
      if (message.getMessage() instanceof byte[]) {
        turn.addMessage(new Message(message.getSender(), (byte[]) message.getMessage()));
      }
    }
  }

  private static void addScan(ScannedRobotEvent scan, Turn turn) {
    if (!scan.isSentryRobot()) {
      double bearingRadians = turn.headingRadians() + scan.getBearingRadians();
      turn.addScan(
          new Scan(
              scan.getName(),
              turn.x() + scan.getDistance() * Math.sin(bearingRadians),
              turn.y() + scan.getDistance() * Math.cos(bearingRadians),
              scan.getHeadingRadians(),
              scan.getVelocity(),
              scan.getEnergy()));
    }
  }

  private static BulletEvent bullet(Kind kind, String name, Bullet bullet) {
    return new BulletEvent(
        kind, name, bullet.getX(), bullet.getY(), bullet.getHeadingRadians(), bullet.getPower());
  }
}
