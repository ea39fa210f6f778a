package reprise.bench.recordings.inspect;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.inspect.Flight.Launch;

/**
 * Where a bullet met another. A record says only that both ended in one tick, and classic Robocode
 * shows each up to two steps back. So the place is taken from where their lines cross.
 *
 * @param steps those that the bullet had flown, with a fraction
 * @param other the start of the bullet that it met, or null if the record lacks it
 */
record Collision(double steps, @Nullable Launch other) {
  /** A classic bullet that has yet to move in a tick is hit on its step of the tick before. */
  private static final int STEPS_OF_DOUBT = 2;

  /** Two robots that stand still and aim at each other fire along one line, to within this sine. */
  private static final double PARALLEL = 1e-10;

  /** The last steps of two bullets that met lie within this many units. */
  private static final double FURTHEST = 2 * STEPS_OF_DOUBT * Launch.speedOf(0);

  /** Takes a flight that ended on a bullet. On Tank Royale the other may have hit a bot as well. */
  static Collision of(PlayedRound round, Flight flight) {
    return round.bullets().stream()
        .filter(other -> other.lastFrame() == flight.lastFrame() && !other.equals(flight))
        .filter(other -> other.struck() && apart(flight, other) < FURTHEST)
        .min(Comparator.comparingDouble(other -> apart(flight, other)))
        .map(other -> new Collision(crossing(flight, other), other.launch()))
        .orElse(new Collision(flight.steps(), null));
  }

  private static double apart(Flight one, Flight other) {
    double steps = crossing(one, other);
    double otherSteps = crossing(other, one);
    return Math.hypot(
        one.launch().xAfter(steps) - other.launch().xAfter(otherSteps),
        one.launch().yAfter(steps) - other.launch().yAfter(otherSteps));
  }

  /**
   * The steps after which a flight crosses another's line, or on one line meets the other bullet.
   * They are kept within its last steps.
   */
  private static double crossing(Flight flight, Flight other) {
    Launch own = flight.launch();
    Launch met = other.launch();
    double east = met.x() - own.x();
    double north = met.y() - own.y();
    double radians = own.headingRadians() - met.headingRadians();
    double steps;
    if (Math.abs(Math.sin(radians)) > PARALLEL) {
      double aside = east * Math.cos(met.headingRadians()) - north * Math.sin(met.headingRadians());
      steps = aside / (own.speed() * Math.sin(radians));
    } else {
      double ahead = east * Math.sin(own.headingRadians()) + north * Math.cos(own.headingRadians());
      double metSpeed = met.speed() * Math.cos(radians);
      steps = (ahead + (own.frame() - met.frame()) * metSpeed) / (own.speed() - metSpeed);
    }
    int most = flight.steps() + 1;
    return Double.isFinite(steps)
        ? Math.max(Math.max(0, most - STEPS_OF_DOUBT), Math.min(most, steps))
        : flight.steps();
  }
}
