package my;

import reprise.gun.Gun;
import reprise.match.*;
import reprise.physics.*;
import reprise.replay.*;
import reprise.tuning.Tunable;

/** Finds the moments most like this one, plays them forward, and aims where most paths are hit. */
public class KnnGun implements Gun {
  static final int CAPACITY = 50000;
  // Tunable returns the first number. "reprise tune" tries others, between the last two.
  static final int K = Tunable.whole("neighbours", 100, 10, 400);
  static final double NEAR = Tunable.real("near", 0.1, 0.01, 1);
  static final double FALLOFF = Tunable.real("falloff", 1, 0, 4);
  static final double WALL_PENALTY = Tunable.real("wall penalty", 4, 1, 20);
  static final double HALFWAY_TICKS = Tunable.real("halfway ticks", 20, 2, 60);

  // A name, a range and a weight each, in the order of scan(). A weight of 0 turns one off.
  final KnnIndex index =
      KnnIndex.builder()
          .capacity(CAPACITY)
          .feature("distance", 0, 800, Tunable.real("distance", 4, 0, 10))
          .feature("lateral speed", 0, 8, Tunable.real("lateral speed", 3, 0, 10))
          .feature("advancing velocity", -8, 8, Tunable.real("advancing velocity", 2, 0, 10))
          .feature("acceleration", -2, 1, Tunable.real("acceleration", 3, 0, 10))
          .feature("orbit room ahead", 0, 1.2, Tunable.real("orbit room ahead", 4, 0, 10))
          .feature("orbit room behind", 0, 1, Tunable.real("orbit room behind", 2, 0, 10))
          .feature("time since reversing", 0, 1, Tunable.real("time since reversing", 3, 0, 10))
          .feature("time since braking", 0, 1, Tunable.real("time since braking", 3, 0, 10))
          .feature("time since our shot", 0, 1, Tunable.real("time since our shot", 0, 0, 10))
          .feature("recent velocity", -8, 8, Tunable.real("recent velocity", 0, 0, 10))
          .build();
  final PositionLog log = new PositionLog(CAPACITY);
  final Neighbours nearest = new Neighbours(K);
  final PlayItForward paths = new PlayItForward(K);
  final KernelDensity density = new KernelDensity();
  final Wave wave = new Wave();
  final Body enemy = new Body();
  double[] features = new double[10];
  double recentVelocity;
  long lastTick, reversedTick, brakedTick, firedTick;
  int direction = 1, side = 1;

  public void newRound(double width, double height) {
    enemy.setField(width, height);
    log.markBreak();
    lastTick = reversedTick = brakedTick = firedTick = 0;
  }

  public void scan(
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double headingRadians,
      double velocity,
      double energy) {
    if (tick != lastTick + 1) log.markBreak();
    lastTick = tick;
    double acceleration = Math.abs(velocity) - Math.abs(enemy.velocity());
    enemy.place(x, y, headingRadians, velocity);
    double lateral = enemy.lateralVelocity(myX, myY);
    if (lateral * side < 0) side = -side;
    if (velocity * direction < 0) {
      direction = -direction;
      reversedTick = tick;
    }
    if (acceleration < -0.1) brakedTick = tick;
    recentVelocity += (velocity - recentVelocity) / 10;
    features =
        new double[] {
          enemy.distanceTo(myX, myY),
          Math.abs(lateral),
          enemy.advancingVelocity(myX, myY),
          acceleration,
          enemy.orbitRoomRadians(myX, myY, side),
          enemy.orbitRoomRadians(myX, myY, -side),
          squash(tick - reversedTick),
          squash(tick - brakedTick),
          squash(tick - firedTick),
          recentVelocity * direction
        };
    index.add(features, log.append(enemy, direction, side)); // A point's number is its frame.
  }

  public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
    wave.start(fromX, fromY, power, delayTicks, enemy);
    // The newest frames have no future yet.
    index.find(features, (int) (wave.distance() / wave.speed()), Integer.MAX_VALUE, nearest);
    paths.play(log, nearest, enemy, wave);
    density.reset(wave);
    for (int i = 0; i < nearest.size(); i++) {
      double weight = 1 / Math.pow(NEAR + nearest.distance(i), FALLOFF);
      if (paths.beyondWalls(i) > Physics.HALF_WIDTH) weight /= WALL_PENALTY;
      density.add(paths.lowRadians(i), paths.highRadians(i), weight);
    }
    return wave.headingRadians(density.bestRadians());
  }

  public void fired(double power) {
    firedTick = lastTick;
  }

  /** From 0 towards 1, so that 2 ticks against 10 counts for more than 102 against 110. */
  static double squash(long ticks) {
    return ticks / (ticks + HALFWAY_TICKS);
  }
}
