package reprise.internal.guns;

import reprise.match.FrameLog;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;
import reprise.replay.PositionLog;

/**
 * Plays a movement forward from the enemy's present state, under the rules, until a wave has passed
 * it. The wave is then left with the offsets that would have hit.
 */
public final class StepReplay {
  /** The steps of the last replay. */
  int steps;

  /** How many of them a wall stopped, where none had stopped the enemy at the time. */
  int blockedSteps;

  private final Body body = new Body();

  /** Applies the frames after {@code match}. Where they end, the last velocity and turn go on. */
  void frames(FrameLog log, long match, int horizon, Body enemy, Wave wave, int mostSteps) {
    double velocity = 0;
    double turn = 0;
    int blocked = 0;
    int moves = 0;
    body.copyFrom(enemy);
    wave.clearHits();
    while (!wave.sweep(body, moves) && moves < Math.min(mostSteps, PositionLog.MAX_MOVES)) {
      moves++;
      boolean logged = moves <= horizon || log.canReplay(match, moves);
      if (logged) {
        velocity = log.velocity(match + moves);
        turn = log.turnRadians(match + moves);
      }
      if (body.replay(velocity, turn) && logged && !log.wallContact(match + moves)) {
        blocked++;
      }
    }
    steps = moves;
    blockedSteps = blocked;
  }

  /** Does for the frames around a match what {@link PathSource#follow} says. */
  public static boolean follow(FrameLog log, long match, int moves, Body body) {
    if (!log.canReplay(match + Math.min(0, moves), Math.abs(moves))) {
      return false;
    }
    if (moves > 0) {
      body.replay(log.velocity(match + moves), log.turnRadians(match + moves));
    } else {
      double velocity = log.velocity(match + moves + 1);
      double before = body.headingRadians() - log.turnRadians(match + moves + 1);
      double along = body.physics() == Physics.CLASSIC ? body.headingRadians() : before;
      body.place(
          body.x() - velocity * Math.sin(along), body.y() - velocity * Math.cos(along), before, 0);
    }
    return true;
  }

  /** Holds one velocity and one turn. */
  void steady(double velocity, double turnRadians, Body enemy, Wave wave) {
    body.copyFrom(enemy);
    wave.clearHits();
    for (steps = 0; !wave.sweep(body, steps) && steps < PositionLog.MAX_MOVES; steps++) {
      body.step(velocity, turnRadians);
    }
  }
}
