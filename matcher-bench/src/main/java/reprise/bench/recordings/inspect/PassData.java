package reprise.bench.recordings.inspect;

import static reprise.bench.recordings.inspect.Compact.rounded;

import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;

/**
 * One bullet of a shot as the page reads it: {@code Pass} in {@code data.js}.
 *
 * @param killed whether the robot that it hit died in that tick
 * @param stoppedShort see {@link Approach}, as for {@code gap}, {@code target} and {@code edge}
 * @param frame the one that the page stops at: that of the obstacle, or else of the approach
 * @param tip the bullet's place in that frame's step
 * @param end where a bullet that missed stopped flying
 * @param obstacle null unless it ended on something other than the target
 */
record PassData(
    Outcome outcome,
    Ending ending,
    boolean killed,
    boolean stoppedShort,
    double headingRadians,
    double guessFactor,
    int frame,
    double gap,
    List<Double> tip,
    List<Double> target,
    List<Double> edge,
    List<Double> end,
    @Nullable Obstacle obstacle) {

  /** What the page's totals count a bullet as. */
  enum Outcome {
    HIT,
    MISS,
    SHOT_DOWN,
    HIT_OTHER,
    /** See {@link Ending#HARMLESS}. */
    NO_DAMAGE
  }

  /**
   * Another robot or bullet, which ended a flight.
   *
   * @param robot the one that was hit, or the other bullet's owner. It is -1 if not known
   * @param at that robot's middle, or where the other bullet was fired
   * @param passedTarget whether the bullet had closed in on the target and gone by it before
   */
  record Obstacle(int robot, List<Double> at, boolean passedTarget) {}

  static PassData of(PlayedRound round, Flight flight, int target, GuessFactors factors) {
    Launch launch = flight.launch();
    Approach approach = Approach.of(round, flight, target);
    Outcome outcome = outcome(flight, target);
    int frame = approach.frame();
    List<Double> tip = point(approach.tip());
    Obstacle obstacle = null;
    boolean passed = !approach.stoppedShort() && frame > launch.frame() + round.firstStep();
    if (outcome == Outcome.SHOT_DOWN) {
      Collision collision = Collision.of(round, flight);
      Launch other = collision.other();
      frame = Math.min(launch.frame() + (int) collision.steps(), flight.lastFrame());
      tip = after(launch, collision.steps());
      obstacle =
          other == null
              ? new Obstacle(-1, tip, passed)
              : new Obstacle(other.owner(), after(other, 0), passed);
    } else if (outcome == Outcome.HIT_OTHER) {
      Approach hit = Approach.of(round, flight, flight.victim());
      frame = hit.frame();
      tip = point(hit.tip());
      obstacle = new Obstacle(flight.victim(), point(hit.target()), passed);
    }
    double flown = Math.min(flight.steps() + 1, Approach.stepsToWall(round.field(), launch));
    return new PassData(
        outcome,
        flight.ending(),
        round.killed(flight),
        approach.stoppedShort(),
        rounded(launch.headingRadians(), 4),
        rounded(factors.of(launch.headingRadians()), 3),
        frame,
        rounded(approach.gap(), 2),
        tip,
        point(approach.target()),
        point(approach.edge()),
        outcome == Outcome.MISS ? after(launch, flown) : tip,
        obstacle);
  }

  private static Outcome outcome(Flight flight, int target) {
    if (flight.ending() == Ending.BULLET) {
      return Outcome.SHOT_DOWN;
    }
    if (flight.victim() < 0) {
      return flight.ending() == Ending.HARMLESS ? Outcome.NO_DAMAGE : Outcome.MISS;
    }
    return flight.hit(target) ? Outcome.HIT : Outcome.HIT_OTHER;
  }

  private static List<Double> after(Launch launch, double steps) {
    return point(new Approach.Point(launch.xAfter(steps), launch.yAfter(steps)));
  }

  private static List<Double> point(Approach.Point point) {
    return List.of(rounded(point.x(), 2), rounded(point.y(), 2));
  }
}
