package reprise.classic;

import java.util.HashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.sf.robocode.battle.BoundingRectangle;
import net.sf.robocode.battle.peer.RobotPeer;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.events.EventManager;
import net.sf.robocode.host.proxies.AdvancedRobotProxy;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.security.HiddenAccess;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.objenesis.ObjenesisHelper;
import reprise.contract.Replay.State;
import robocode.AdvancedRobot;
import robocode.BattleRules;
import robocode.Condition;
import robocode.Event;

/**
 * A real robot on the engine's own proxy, event queue and movement, outside any battle. Their
 * constructors need a whole running engine, so they are made without and given the fields in use.
 */
final class Host {
  static {
    HiddenAccess.init();
  }

  final AdvancedRobot robot = new AdvancedRobot();
  private final AdvancedRobotProxy proxy = ObjenesisHelper.newInstance(AdvancedRobotProxy.class);
  private final EventManager queue = new EventManager(proxy);
  private final BattleRules rules;
  private final int round;
  private ExecCommands commands = new ExecCommands();

  Host(BattleRules rules, int round) {
    this.rules = rules;
    this.round = round;
    RobotStatics statics = ObjenesisHelper.newInstance(RobotStatics.class);
    set(statics, "battleRules", rules);
    set(proxy, "statics", statics);
    set(proxy, "eventManager", queue);
    set(proxy, "bullets", new HashMap<>());
    robot.setPeer(proxy);
  }

  /** Starts a turn, and tests the robot's conditions as the engine does. */
  void turn(long tick, State me, int others, List<Event> events) {
    commands = new ExecCommands();
    set(proxy, "commands", commands);
    set(proxy, "getCallCount", new AtomicInteger());
    set(proxy, "setCallCount", new AtomicInteger());
    set(
        proxy,
        "status",
        HiddenAccess.createStatus(
            me.energy(),
            me.x(),
            me.y(),
            me.headingRadians(),
            me.gunHeadingRadians(),
            me.radarHeadingRadians(),
            me.velocity(),
            0,
            0,
            0,
            0,
            me.gunHeat(),
            others,
            0,
            round,
            rules.getNumRounds(),
            tick));
    queue.clearAllEvents(true);
    events.forEach(queue::add);
    ((List<?>) get(queue, "customEvents")).forEach(condition -> ((Condition) condition).test());
  }

  /** Returns the power that the robot has asked to fire in this turn, or 0. */
  double firepower() {
    return commands.getBullets().stream().mapToDouble(bullet -> bullet.getPower()).sum();
  }

  /** Has the engine carry out this turn's commands. Energy and heat are left as they were. */
  State move(State from) {
    RobotPeer peer = ObjenesisHelper.newInstance(RobotPeer.class);
    set(peer, "currentCommands", commands);
    set(peer, "boundingBox", new BoundingRectangle());
    set(peer, "x", from.x());
    set(peer, "y", from.y());
    set(peer, "velocity", from.velocity());
    set(peer, "bodyHeading", from.headingRadians());
    set(peer, "gunHeading", from.gunHeadingRadians());
    set(peer, "radarHeading", from.radarHeadingRadians());
    for (String step : List.of("Heading", "GunHeading", "RadarHeading", "Movement")) {
      Failable.call(() -> MethodUtils.invokeMethod(peer, true, "update" + step));
    }
    return new State(
        peer.getX(),
        peer.getY(),
        peer.getBodyHeading(),
        peer.getVelocity(),
        from.energy(),
        peer.getGunHeading(),
        from.gunHeat(),
        peer.getRadarHeading());
  }

  private static void set(Object target, String field, Object value) {
    Failable.run(() -> FieldUtils.writeField(target, field, value, true));
  }

  private static Object get(Object target, String field) {
    return Failable.call(() -> FieldUtils.readField(target, field, true));
  }
}
