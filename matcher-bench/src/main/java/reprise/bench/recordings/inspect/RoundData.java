package reprise.bench.recordings.inspect;

import static reprise.bench.recordings.inspect.Compact.rounded;

import java.util.List;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.bench.recordings.inspect.RobotPath.Value;

/**
 * One round as the page reads it: {@code Round} in {@code data.js}.
 *
 * @param number from 1
 * @param ticks as {@link Compact#steps}
 */
record RoundData(
    int number,
    double width,
    double height,
    int winner,
    List<Long> ticks,
    List<PathData> robots,
    List<BulletData> bullets) {

  /** The classic engine plays on for 150 ticks after a round is decided. The page shows these. */
  private static final int LAST_FRAMES = 20;

  /** Tank Royale leaves a disabled bot its rounding error. */
  private static final double LEAST_ENERGY = 1e-6;

  /** {@link Compact#steps} of tenths of a unit and of degrees. What is not recorded is empty. */
  record PathData(
      List<Long> x,
      List<Long> y,
      List<Long> heading,
      List<Long> gun,
      List<Long> energy,
      boolean dead) {}

  /**
   * See {@link Flight}.
   *
   * @param reach the distance that it flew
   * @param killed see {@link PlayedRound#killed}
   */
  record BulletData(
      int owner,
      int frame,
      int lastFrame,
      double headingRadians,
      double power,
      double speed,
      double reach,
      Ending ending,
      int victim,
      boolean killed) {}

  static RoundData of(PlayedRound round) {
    int frames = shownFrames(round);
    return new RoundData(
        round.number() + 1,
        round.field().width(),
        round.field().height(),
        round.winner(),
        Compact.steps(frames, 1, round.ticks()::get),
        round.robots().stream().map(path -> path(path, Math.min(frames, path.size()))).toList(),
        round.bullets().stream().map(flight -> bullet(round, flight)).toList());
  }

  private static int shownFrames(PlayedRound round) {
    if (round.winner() < 0) {
      return round.ticks().size();
    }
    int lastDeath =
        round.robots().stream().filter(RobotPath::dead).mapToInt(RobotPath::size).max().orElse(0);
    // The dead robot's bullets fly on, and may still hit or just miss.
    int lastBullet =
        round.bullets().stream()
            .filter(bullet -> bullet.launch().frame() < lastDeath)
            .mapToInt(bullet -> bullet.lastFrame() + 1)
            .max()
            .orElse(0);
    return Math.min(round.ticks().size(), Math.max(lastDeath + LAST_FRAMES, lastBullet));
  }

  private static PathData path(RobotPath path, int frames) {
    return new PathData(
        steps(path, frames, Value.X, 10),
        steps(path, frames, Value.Y, 10),
        steps(path, frames, Value.HEADING_RADIANS, Math.toDegrees(1)),
        steps(path, frames, Value.GUN_HEADING_RADIANS, Math.toDegrees(1)),
        energies(path, frames),
        path.dead());
  }

  /** Only a robot that is disabled or dead has 0, however little another has left. */
  private static List<Long> energies(RobotPath path, int frames) {
    if (frames == 0 || Double.isNaN(path.get(Value.ENERGY, 0))) {
      return List.of();
    }
    return Compact.steps(
        frames,
        10,
        frame -> {
          double energy = path.get(Value.ENERGY, frame);
          return energy < LEAST_ENERGY ? 0 : Math.max(0.1, energy);
        });
  }

  private static List<Long> steps(RobotPath path, int frames, Value value, double scale) {
    return frames == 0 || Double.isNaN(path.get(value, 0))
        ? List.of()
        : Compact.steps(frames, scale, frame -> path.get(value, frame));
  }

  private static BulletData bullet(PlayedRound round, Flight flight) {
    Launch launch = flight.launch();
    double steps =
        flight.ending() == Ending.BULLET
            ? Collision.of(round, flight).steps()
            : flight.lastFrame() - launch.frame();
    return new BulletData(
        launch.owner(),
        launch.frame(),
        flight.lastFrame(),
        rounded(launch.headingRadians(), 4),
        rounded(launch.power(), 2),
        rounded(launch.speed(), 3),
        rounded(steps * launch.speed(), 0),
        flight.ending(),
        flight.victim(),
        round.killed(flight));
  }
}
