package reprise.tactics.internal.wave;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;
import reprise.tactics.internal.steer.Orbit;

/** The waves that a learning gun sends at us in every tick, and where each of them meets us. */
final class TickWaves {
  /** A wave that flies for longer is dropped. */
  private static final int MOST_TICKS = 100;

  /** No reach counts as less than this part of the escape angle. */
  private static final double LEAST_REACH = 0.2;

  private final AimedWave[] ring = new AimedWave[MOST_TICKS];
  private final boolean[] flying = new boolean[MOST_TICKS];
  private final Orbit orbit = new Orbit();
  private final Body runner = new Body();
  private int count;

  /** The waves that were sent before this one are no longer flying. */
  private int oldest;

  private long lastShotTick;
  private double lastVisit;

  TickWaves(double width, double height) {
    orbit.setField(width, height, 0);
    for (int slot = 0; slot < ring.length; slot++) {
      ring[slot] = new AimedWave();
    }
  }

  /** Starts a wave that was aimed in one moment, and leaves from a point in a later tick. */
  void start(AimedWave shot, SurfingFeatures aimed, double x, double y, long tick, double power) {
    shot.set("", tick, x, y, power);
    shot.side = aimed.side;
    shot.lastVisit = lastVisit;
    runner.place(x + aimed.me.x() - aimed.enemyX, y + aimed.me.y() - aimed.enemyY, 0, 0);
    shot.wave.start(x, y, power, 0, runner);
    shot.aheadRadians = reach(shot.wave, aimed.me, aimed.side);
    shot.behindRadians = reach(shot.wave, aimed.me, -aimed.side);
    aimed.describe(shot);
  }

  /** Sends this tick's wave. The gun can next fire in {@code coolTick}. */
  void send(
      SurfingFeatures aimed, SurfingFeatures fired, double power, boolean real, long coolTick) {
    int slot = count++ % MOST_TICKS;
    AimedWave shot = ring[slot];
    start(shot, aimed, fired.enemyX, fired.enemyY, fired.tick, power);
    flying[slot] = true;
    shot.real = real;
    lastShotTick = real ? fired.tick : lastShotTick;
    double cycle = Math.max(1, coolTick - lastShotTick);
    double phase = Math.min(1, (fired.tick - lastShotTick) / cycle);
    shot.features[SurfingFeatures.VIRTUALITY] = phase == 1 ? 1 : 2 * Math.min(phase, 1 - phase);
  }

  /** Tells a listener of each wave that reaches our middle in a moment. */
  void pass(SurfingFeatures moment, WaveListener listener) {
    while (oldest < count && (count - oldest > MOST_TICKS || !flying[oldest % MOST_TICKS])) {
      oldest++;
    }
    for (int sent = oldest; sent < count; sent++) {
      int slot = sent % MOST_TICKS;
      AimedWave shot = ring[slot];
      if (flying[slot] && reaches(shot.wave, moment.me, shot.moves(moment.tick))) {
        flying[slot] = false;
        double offset = shot.wave.offsetRadians(moment.me.x(), moment.me.y());
        lastVisit = offset / shot.wave.maxEscapeRadians();
        listener.onVisit(shot, offset);
      }
    }
  }

  private double reach(Wave wave, Body from, int side) {
    orbit.setCentre(wave.x(), wave.y());
    runner.copyFrom(from);
    for (int moves = -1; moves < MOST_TICKS && !reaches(wave, runner, moves); moves++) {
      orbit.aim(runner, side, 0, Orbit.STICK);
      runner.stepAlong(orbit.east(), orbit.north(), Physics.MAX_SPEED);
    }
    return Math.max(
        LEAST_REACH * wave.maxEscapeRadians(), side * wave.offsetRadians(runner.x(), runner.y()));
  }

  private static boolean reaches(Wave wave, Body body, int moves) {
    double dx = body.x() - wave.x();
    double dy = body.y() - wave.y();
    double radius = wave.radius(moves + 1);
    return radius > 0 && radius * radius > dx * dx + dy * dy;
  }
}
