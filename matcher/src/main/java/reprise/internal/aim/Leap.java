package reprise.internal.aim;

import reprise.internal.physics.Body;

/**
 * Replays a match in about ten steps, where a {@link Replay} takes one for each tick of the flight.
 * It lays the {@link Trail} after the match down at the enemy's present place and heading, and
 * visits only the ticks at which the wave could touch the enemy. The path keeps the match's own
 * acceleration, and slides along a wall that it meets.
 */
final class Leap {
  /** The steps of the last replay. */
  int steps;

  /** The furthest that one of them would have been beyond the walls. */
  double beyondWalls;

  private final Trail trail;
  private final Body body = new Body();

  Leap(Trail trail) {
    this.trail = trail;
  }

  /** Leaves the wave with the offsets that hit. After {@code frames} moves, the enemy stands. */
  void replay(long match, int frames, int mirror, Body enemy, Wave wave, int mostSteps) {
    int index = trail.index(match);
    double east = trail.east(index);
    double north = trail.north(index);
    double forwards = (mirror & Context.REVERSED) == 0 ? 1 : -1;
    double rightwards = (mirror & Context.FLIPPED) == 0 ? forwards : -forwards;
    double beyond = 0;
    int moves = wave.firstTouch(enemy, 0);
    int taken = 0;
    body.copy(enemy);
    wave.clearHits();
    while (taken < mostSteps) {
      taken++;
      double dx = trail.movedEast(index, Math.min(moves, frames));
      double dy = trail.movedNorth(index, Math.min(moves, frames));
      double ahead = forwards * (dx * east + dy * north);
      double right = rightwards * (dx * north - dy * east);
      double overshoot =
          body.slideTo(
              enemy.x() + ahead * enemy.east() + right * enemy.north(),
              enemy.y() + ahead * enemy.north() - right * enemy.east());
      beyond = overshoot > beyond ? overshoot : beyond;
      if (wave.sweep(body, moves)) {
        break;
      }
      moves = wave.hasHits() ? moves + 1 : Math.max(moves + 1, wave.firstTouch(body, moves));
    }
    steps = taken;
    beyondWalls = beyond;
  }
}
