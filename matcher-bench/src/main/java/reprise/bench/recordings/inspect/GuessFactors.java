package reprise.bench.recordings.inspect;

import java.util.List;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.physics.Body;
import reprise.physics.Wave;

/** A shot's wave, swept over its target: 0 is head-on, and 1 the furthest that it can run ahead. */
final class GuessFactors {
  /** A target that has not circled for this long is taken to go clockwise. */
  private static final int LOOK_BACK_FRAMES = 200;

  private static final double STILL = 0.01;

  private final Wave wave = new Wave();
  private final Body body;
  private final RobotPath path;
  private final int side;

  GuessFactors(PlayedRound round, Launch launch, int target) {
    path = round.robots().get(target);
    body = new Body(round.field().physics());
    side = side(launch);
    wave.start(launch.x(), launch.y(), launch.power(), 0, at(launch.frame()));
    int frame = launch.frame();
    while (!wave.sweep(at(frame), frame - launch.frame())
        && frame + 1 < path.size()
        && round.follows(frame + 1)) {
      frame++;
    }
  }

  double of(double headingRadians) {
    return factor(wave.offsetRadians(headingRadians));
  }

  /** The lowest and the highest that meet the target, or nothing if the wave never did. */
  List<Double> covered() {
    double one = factor(wave.lowRadians());
    double other = factor(wave.highRadians());
    return wave.hasHits() ? List.of(Math.min(one, other), Math.max(one, other)) : List.of();
  }

  /** To the target, as the shot was fired. */
  double distance() {
    return wave.distance();
  }

  private double factor(double offsetRadians) {
    return side * offsetRadians / wave.maxEscapeRadians();
  }

  /** The way that the target last went around the shooter. */
  private int side(Launch launch) {
    for (int back = 0; back <= Math.min(launch.frame(), LOOK_BACK_FRAMES); back++) {
      double lateral = at(launch.frame() - back).lateralVelocity(launch.x(), launch.y());
      if (Math.abs(lateral) > STILL) {
        return lateral > 0 ? 1 : -1;
      }
    }
    return 1;
  }

  private Body at(int frame) {
    body.place(
        path.x(frame),
        path.y(frame),
        path.get(RobotPath.Value.HEADING_RADIANS, frame),
        path.get(RobotPath.Value.VELOCITY, frame));
    return body;
  }
}
