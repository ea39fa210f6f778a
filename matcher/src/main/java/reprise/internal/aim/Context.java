package reprise.internal.aim;

import reprise.internal.physics.Angles;
import reprise.internal.physics.Body;
import reprise.internal.physics.Classic;

/**
 * What the enemy's situation is at the newest frame, as features from 0 to {@link #LEVELS} - 1.
 *
 * <p>Each is measured along the way that the enemy travels and the way that it circles us. So a
 * moment looks the same as its mirror images, and {@link #mirror} says which image this is.
 */
final class Context {
  static final int FEATURES = 24;
  static final int LEVELS = 1024;

  /** The frames of recent movement that are remembered; a power of two. */
  private static final int MEMORY = 64;

  private static final double EPSILON = 1e-6;
  private static final int SHOTS = 8;

  final int[] features = new int[FEATURES];

  /** The bits of {@link Replay#REVERSED} and {@link Replay#FLIPPED}. */
  int mirror;

  /** Running sums of velocity and of turn, by frame. */
  private final double[] travelled = new double[MEMORY];

  private final double[] turned = new double[MEMORY];
  private final int[] shotFrames = new int[SHOTS];
  private int shots;

  private int frames;
  private int direction = 1;
  private double speed;
  private int sinceReversal;
  private int lastLeg;
  private int sinceBraking;
  private int sinceSteady;
  private int sinceHit;
  private int sinceFired;
  private int reloadTicks = 16;
  private double energy;
  private double bulletSpeed = Classic.bulletSpeed(2);
  private int next;

  void onBreak(Track track) {
    frames = 0;
    travelled[0] = 0;
    turned[0] = 0;
    sinceReversal = 0;
    lastLeg = 0;
    sinceBraking = 0;
    sinceSteady = 0;
    sinceHit = 1000;
    shots = 0;
    sinceFired = 0;
    speed = Math.abs(track.enemy.velocity());
    energy = track.energy;
    onFrame(track);
  }

  void onFired(double power) {
    if (shots > 0 && sinceFired > 0) {
      reloadTicks = Math.min(sinceFired, 32);
    }
    sinceFired = 0;
    shotFrames[shots++ % SHOTS] = frames;
    bulletSpeed = Classic.bulletSpeed(power);
  }

  void onFrame(Track track) {
    Body enemy = track.enemy;
    double velocity = enemy.velocity();
    double acceleration = Math.abs(velocity) - speed;
    speed = Math.abs(velocity);
    travelled[(frames + 1) % MEMORY] = travelled[frames % MEMORY] + velocity;
    turned[(frames + 1) % MEMORY] = turned[frames % MEMORY] + track.turnRadians;
    frames++;
    sinceFired++;
    sinceReversal++;
    if (velocity * direction < -EPSILON) {
      direction = -direction;
      lastLeg = sinceReversal;
      sinceReversal = 0;
      acceleration = 1;
    }
    sinceBraking = acceleration < -EPSILON ? 0 : sinceBraking + 1;
    sinceSteady = Math.abs(acceleration) > 0.1 ? 0 : sinceSteady + 1;
    sinceHit = energy - track.energy > 3.01 ? 0 : sinceHit + 1;
    energy = track.energy;

    double dx = enemy.x() - track.myX;
    double dy = enemy.y() - track.myY;
    double distance = Math.max(1, Math.sqrt(dx * dx + dy * dy));
    double lateral = direction * (enemy.east() * dy - enemy.north() * dx) / distance;
    double retreating = direction * (enemy.east() * dx + enemy.north() * dy) / distance;
    int side = lateral < 0 ? -1 : 1;
    mirror = (direction < 0 ? Replay.REVERSED : 0) | (side < 0 ? Replay.FLIPPED : 0);
    double flight = distance / bulletSpeed;
    double reach = flight * Classic.MAX_SPEED;
    double escape = Classic.MAX_SPEED / bulletSpeed;
    double bearing = Math.atan2(dx, dy);
    double untilWave = flight;
    for (int i = 0; i < Math.min(shots, SHOTS); i++) {
      double left = flight - (frames - shotFrames[i]);
      if (left >= 0 && left < untilWave) {
        untilWave = left;
      }
    }

    next = 0;
    put(speed / Classic.MAX_SPEED);
    put((Math.max(-1, acceleration) + 1) / 2);
    put((1 + retreating) / 2);
    put(flight / (flight + 40) * 1.4);
    put(Math.sqrt(enemy.room(direction) / (1.25 * reach)));
    put(Math.sqrt(enemy.room(-direction) / reach));
    put(orbitRoom(track, distance, bearing, side) / (1.5 * escape));
    put(orbitRoom(track, distance, bearing, -side) / escape);
    put(fading(sinceReversal, 0.7 * flight));
    put(fading(sinceBraking, 0.5 * flight));
    put(fading(sinceSteady, 0.4 * flight));
    put(mean(travelled, 8, direction / Classic.MAX_SPEED));
    put(mean(travelled, 20, direction / Classic.MAX_SPEED));
    put(mean(travelled, 50, direction / Classic.MAX_SPEED));
    put(mean(turned, 1, side / Classic.MAX_TURN_RADIANS));
    put(mean(turned, 10, 2 * side / Classic.MAX_TURN_RADIANS));
    put(shots == 0 ? 1 : Math.min(sinceFired + 1, Math.abs(reloadTicks - sinceFired - 1)) / 8.0);
    put(untilWave / 20);
    put(fading(lastLeg, 20));
    put(fading(frames, 60));
    put(fading(sinceHit, 40));
    put(energy / 100);
    put(
        Math.min(
                Math.min(enemy.x(), track.width - enemy.x()),
                Math.min(enemy.y(), track.height - enemy.y()))
            / 200);
    put(fading(sinceReversal, 20));
  }

  private void put(double share) {
    features[next++] = (int) (Math.max(0, Math.min(1, share)) * (LEVELS - 1));
  }

  /** From 0 towards 1, and half way at {@code half}. */
  private static double fading(double ticks, double half) {
    return ticks / (ticks + half);
  }

  /** The mean of the last frames, scaled, with -1 to 1 moved to 0 to 1. */
  private double mean(double[] sums, int ticks, double scale) {
    double sum = sums[frames % MEMORY] - sums[Math.max(0, frames - ticks) % MEMORY];
    return (1 + scale * sum / ticks) / 2;
  }

  /** The radians that the enemy could circle us, clockwise for +1, before it met a wall. */
  private static double orbitRoom(Track track, double radius, double bearing, int side) {
    double room = Math.PI;
    for (int wall = 0; wall < 4; wall++) {
      double mine = wall % 2 == 0 ? track.myY : track.myX;
      double far = wall % 2 == 0 ? track.height : track.width;
      double toWall = (wall < 2 ? far - mine : mine) - Classic.HALF_WIDTH + 1;
      if (toWall < radius) {
        double blocked = Math.acos(Math.max(0, toWall) / radius);
        room = Math.min(room, Angles.absolute(side * (wall * Math.PI / 2 - bearing)) - blocked);
      }
    }
    return room;
  }
}
