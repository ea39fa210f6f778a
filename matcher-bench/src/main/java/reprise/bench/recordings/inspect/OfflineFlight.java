package reprise.bench.recordings.inspect;

import reprise.bench.recordings.evaluate.VirtualBullet;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.physics.Physics;

/** Flies a bullet through a round as {@code evaluate} does, with only its target in the way. */
final class OfflineFlight {
  /** Covers a power that was read off a rounded gun heat. */
  private static final double DAMAGE_ROUNDING = 0.2;

  private OfflineFlight() {}

  /** Flies for as long as the ticks are unbroken and the target lives. */
  static Flight of(PlayedRound round, Launch launch, int target) {
    RobotPath path = round.robots().get(target);
    int frames = path.livedFrames();
    Row from = row(round, launch, path, launch.frame());
    var bullet = new VirtualBullet(from, launch.power(), launch.headingRadians(), Double.NaN);
    for (int frame = launch.frame(); ; frame++) {
      bullet.step(row(round, launch, path, frame));
      int steps = frame - launch.frame() + 1;
      int shown = frame + 1 - round.firstStep();
      if (bullet.hit()) {
        return new Flight(launch, steps, shown, Ending.ROBOT, target);
      }
      if (bullet.spent()) {
        return new Flight(launch, steps - 1, shown, Ending.WALL, -1);
      }
      if (frame + 1 >= frames || !round.follows(frame + 1)) {
        return new Flight(launch, steps, frame, Ending.UNFINISHED, -1);
      }
    }
  }

  /**
   * A bullet of a CSV, which tells only where it started. It has hit only if the target's energy
   * falls by its damage, or if that is enough to kill and the round's rows end there.
   */
  static Flight checkedByEnergy(PlayedRound round, Launch launch, int target) {
    Flight flown = of(round, launch, target);
    if (!flown.hit(target)) {
      return flown;
    }
    RobotPath path = round.robots().get(target);
    int shown = flown.lastFrame();
    double before = path.get(RobotPath.Value.ENERGY, shown - 1);
    double damage = Physics.bulletDamage(launch.power());
    if (!round.follows(shown)) {
      return shown == round.ticks().size() && before <= damage
          ? flown
          : new Flight(launch, flown.steps() - 1, shown - 1, Ending.UNFINISHED, -1);
    }
    double lost = before - path.get(RobotPath.Value.ENERGY, shown);
    // A power read off gun heat is at least 0.1, though a robot's last bullet may be weaker.
    return (launch.power() > Physics.MIN_POWER ? lost >= damage - DAMAGE_ROUNDING : lost > 0)
        ? flown
        : new Flight(launch, flown.steps(), shown, Ending.HARMLESS, -1);
  }

  private static Row row(PlayedRound round, Launch launch, RobotPath target, int frame) {
    return new Row(
        round.field(),
        round.number(),
        round.ticks().get(frame),
        target.x(frame),
        target.y(frame),
        target.get(RobotPath.Value.HEADING_RADIANS, frame),
        target.get(RobotPath.Value.VELOCITY, frame),
        target.get(RobotPath.Value.ENERGY, frame),
        launch.x(),
        launch.y(),
        0,
        launch.headingRadians());
  }
}
