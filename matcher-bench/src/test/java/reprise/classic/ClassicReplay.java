package reprise.classic;

import static java.lang.Double.parseDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static robocode.util.Utils.normalRelativeAngle;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipInputStream;
import net.sf.robocode.recording.BattleRecordInfo;
import reprise.contract.Replay;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Orders;
import robocode.BattleRules;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/** A {@code .br} of {@link reprise.contract.Witness}es, whose consoles have their events. */
final class ClassicReplay implements Replay {
  private record Console(String robot, int round, long tick) {}

  private final BattleRules rules;
  private final List<Moment> moments = new ArrayList<>();
  private final Map<Console, List<String>> lines = new HashMap<>();
  private final Map<Integer, Fired> bullets = new HashMap<>();
  private final Set<Integer> exploding = new HashSet<>();

  ClassicReplay(String name) throws IOException, ClassNotFoundException {
    try (var zip = new ZipInputStream(getClass().getResourceAsStream("/records/" + name + ".br"))) {
      zip.getNextEntry();
      var in = new ObjectInputStream(new BufferedInputStream(zip));
      var info = (BattleRecordInfo) in.readObject();
      rules = info.battleRules;
      for (int left = Arrays.stream(info.turnsInRounds).mapToInt(n -> n).sum(); left > 0; left--) {
        read((ITurnSnapshot) in.readObject());
      }
    }
  }

  @Override
  public Platform platform() {
    return Platform.CLASSIC;
  }

  @Override
  public List<Moment> moments() {
    return moments;
  }

  @Override
  public void play(String robot, Pilot pilot) {
    for (int round = 0; round < rules.getNumRounds(); round++) {
      Host host = new Host(rules, round);
      boolean attached = false;
      for (Moment moment : moments) {
        if (moment.round() == round && moment.robots().containsKey(robot)) {
          turn(host, robot, moment);
          if (!attached) {
            Classic.attach(host.robot, pilot);
            attached = true;
          }
        }
      }
    }
  }

  @Override
  public void assertLeadsToNext(String robot, int moment, Orders orders) {
    Host host = new Host(rules, 0);
    turn(host, robot, moments.get(moment));
    new Controls(host.robot).obey(orders);

    State moved = host.move(moments.get(moment).robots().get(robot));
    State next = moments.get(moment + 1).robots().get(robot);
    assertThat(
            new double[] {
              moved.x() - next.x(),
              moved.y() - next.y(),
              moved.velocity() - next.velocity(),
              normalRelativeAngle(moved.headingRadians() - next.headingRadians()),
              normalRelativeAngle(moved.gunHeadingRadians() - next.gunHeadingRadians()),
              normalRelativeAngle(moved.radarHeadingRadians() - next.radarHeadingRadians()),
              host.firepower() - orders.firepower()
            })
        .as("%s after tick %d", robot, moments.get(moment).tick())
        .containsExactly(new double[7], within(1e-9));
  }

  private void turn(Host host, String robot, Moment moment) {
    List<Event> events =
        lines.getOrDefault(new Console(robot, moment.round(), moment.tick()), List.of()).stream()
            .map(line -> event(Arrays.asList(line.split(",", -1)).listIterator(1)))
            .toList();
    host.turn(moment.tick(), moment.robots().get(robot), moment.robots().size() - 1, events);
  }

  private void read(ITurnSnapshot turn) {
    Moment moment =
        new Moment(
            turn.getRound(),
            turn.getTurn(),
            new TreeMap<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new HashSet<>());
    for (IRobotSnapshot robot : turn.getRobots()) {
      if (robot.getState().isAlive()) {
        moment.robots().put(robot.getName(), state(robot));
      }
      if (robot.getState().isHitWall() || robot.getState().isHitRobot()) {
        moment.crashed().add(robot.getName());
      }
      for (String line : String.valueOf(robot.getOutputStreamSnapshot()).lines().toList()) {
        if (line.matches("\\d+,.*")) {
          long tick = Long.parseLong(line.substring(0, line.indexOf(',')));
          Console console = new Console(robot.getName(), turn.getRound(), tick);
          lines.computeIfAbsent(console, key -> new ArrayList<>()).add(line);
        }
      }
    }
    for (IBulletSnapshot bullet : turn.getBullets()) {
      if (!bullet.isExplosion()) {
        read(bullet, turn.getRobots()[bullet.getOwnerIndex()].getName(), moment);
      }
    }
    moments.add(moment);
  }

  /** A bullet that has hit stays in the record while it explodes. */
  private void read(IBulletSnapshot bullet, String owner, Moment moment) {
    Fired fired = bullets.get(bullet.getBulletId());
    if (fired == null) {
      fired = new Fired(owner, moment.tick() - 1, bullet.getPower());
      bullets.put(bullet.getBulletId(), fired);
      moment.fired().add(fired);
    }
    boolean hit =
        bullet.getState() == BulletState.HIT_VICTIM || bullet.getState() == BulletState.HIT_BULLET;
    if (hit && exploding.add(bullet.getBulletId())) {
      moment.ended().add(fired);
    }
  }

  private static State state(IRobotSnapshot robot) {
    return new State(
        robot.getX(),
        robot.getY(),
        robot.getBodyHeading(),
        robot.getVelocity(),
        robot.getEnergy(),
        robot.getGunHeading(),
        robot.getGunHeat(),
        robot.getRadarHeading());
  }

  private static Event event(Iterator<String> in) {
    String type = in.next();
    return switch (type) {
      case "ScannedRobotEvent" ->
          new ScannedRobotEvent(
              in.next(), number(in), number(in), number(in), number(in), number(in), false);
      case "HitByBulletEvent" -> new HitByBulletEvent(number(in), bullet(in));
      case "BulletHitEvent" -> new BulletHitEvent(in.next(), number(in), bullet(in));
      case "BulletHitBulletEvent" -> new BulletHitBulletEvent(bullet(in), bullet(in));
      case "HitRobotEvent" ->
          new HitRobotEvent(in.next(), number(in), number(in), Boolean.parseBoolean(in.next()));
      case "RobotDeathEvent" -> new RobotDeathEvent(in.next());
      default -> throw new IllegalArgumentException("a Witness prints no " + type);
    };
  }

  private static Bullet bullet(Iterator<String> in) {
    return new Bullet(
        number(in),
        number(in),
        number(in),
        number(in),
        in.next(),
        in.next(),
        false,
        Integer.parseInt(in.next()));
  }

  private static double number(Iterator<String> in) {
    return parseDouble(in.next());
  }
}
