package reprise.bench.recordings.inspect;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.physics.Physics;

/** Follows the bullets of a battle record through one round, to what the engine says they hit. */
final class BulletTracker {
  /** Covers the four decimals of the short XML. */
  private static final double ROUNDING = 0.01;

  /** A record shows a bullet that has ended within two steps of its line's end. */
  private static final double ASTRAY = 2 * Physics.bulletSpeed(0);

  private final PlayedRound round;
  private final Map<Integer, Integer> places;
  private final List<Flying> flying = new ArrayList<>();
  private final Set<List<Integer>> seen = new HashSet<>();

  private record Flying(List<Integer> key, Launch launch) {}

  /** Takes each robot's place in the round's list, by its id. */
  BulletTracker(PlayedRound round, Map<Integer, Integer> places) {
    this.round = round;
    this.places = places;
  }

  /** Takes the bullets of the round's newest frame. */
  void onFrame(List<Turn.Bullet> bullets) {
    int frame = round.ticks().size() - 1;
    if (!round.follows(frame)) {
      breakOff(frame - 1);
    }
    List<Flying> before = new ArrayList<>(flying);
    flying.clear();
    // On Tank Royale a bullet can hit both a bot and a bullet in one turn. The bot comes first.
    for (Turn.Bullet bullet : bullets.stream().sorted(comparing(Turn.Bullet::fate)).toList()) {
      List<Integer> key = List.of(bullet.owner(), bullet.id());
      Launch launch = take(before, key, bullet, frame);
      // A fire order that the engine repeats in skipped turns gives a new bullet an old id.
      boolean fresh = seen.add(key) || bullet.fate() == Turn.Fate.FLYING;
      launch = launch == null && fresh ? launch(bullet, frame) : launch;
      if (launch != null && bullet.fate() == Turn.Fate.FLYING) {
        flying.add(new Flying(key, launch));
      } else if (launch != null) {
        // The short XML states a power only now, and a speed does not tell those below 0.1 apart.
        launch = bullet.power() < Physics.MIN_POWER ? launch.withPower(bullet.power()) : launch;
        end(launch, frame, ending(bullet.fate()), places.getOrDefault(bullet.victim(), -1));
      }
    }
    before.forEach(lost -> end(lost.launch(), frame, Ending.UNFINISHED, -1));
  }

  /** Ends the flights that are still in the air after a frame. */
  void breakOff(int frame) {
    for (Flying bullet : flying) {
      int steps = frame - bullet.launch().frame() + round.firstStep();
      round.bullets().add(new Flight(bullet.launch(), steps, frame, Ending.UNFINISHED, -1));
    }
    flying.clear();
  }

  private static @Nullable Launch take(
      List<Flying> candidates, List<Integer> key, Turn.Bullet bullet, int frame) {
    for (int i = 0; i < candidates.size(); i++) {
      Launch launch = candidates.get(i).launch();
      int steps = frame - launch.frame();
      if (candidates.get(i).key().equals(key)
          && Math.hypot(bullet.x() - launch.xAfter(steps), bullet.y() - launch.yAfter(steps))
              <= ASTRAY) {
        return candidates.remove(i).launch();
      }
    }
    return null;
  }

  /** The start of a bullet that has just been fired, or null if this one is older. */
  private @Nullable Launch launch(Turn.Bullet bullet, int frame) {
    Integer owner = places.get(bullet.owner());
    if (owner == null
        || bullet.fate() == Turn.Fate.GONE
        || !round.follows(frame)
        || round.robots().get(owner).size() < frame) {
      return null;
    }
    RobotPath path = round.robots().get(owner);
    double x = path.x(frame - 1);
    double y = path.y(frame - 1);
    double flown = Math.hypot(bullet.x() - x, bullet.y() - y);
    double power =
        Double.isNaN(bullet.power()) ? (Physics.bulletSpeed(0) - flown) / 3 : bullet.power();
    boolean oneStep = Math.abs(flown - Launch.speedOf(power)) < ROUNDING;
    // A bullet that ends in its first step may be shown off its line. It left along the gun.
    double radians =
        oneStep
            ? Math.atan2(bullet.x() - x, bullet.y() - y)
            : path.get(RobotPath.Value.GUN_HEADING_RADIANS, frame - 1);
    boolean justFired = oneStep || (bullet.fate() != Turn.Fate.FLYING && flown <= ASTRAY);
    return justFired && power > 0 && power < Physics.MAX_POWER + ROUNDING
        ? new Launch(owner, frame - 1, x, y, radians, power)
        : null;
  }

  private void end(Launch launch, int frame, Ending ending, int victim) {
    boolean hit = ending == Ending.ROBOT;
    boolean known = hit && victim >= 0 && round.robots().get(victim).size() > launch.frame();
    int steps = frame - launch.frame() + round.firstStep() - (hit ? 0 : 1);
    round.bullets().add(new Flight(launch, steps, frame, ending, known ? victim : -1));
  }

  private static Ending ending(Turn.Fate fate) {
    return switch (fate) {
      case HIT_ROBOT -> Ending.ROBOT;
      case HIT_BULLET -> Ending.BULLET;
      case HIT_WALL -> Ending.WALL;
      case FLYING, GONE -> Ending.UNFINISHED;
    };
  }
}
