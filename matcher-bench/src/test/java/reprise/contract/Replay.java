package reprise.contract;

import java.util.List;
import java.util.Map;
import java.util.Set;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Orders;

/** A battle that a game recorded, and the means to play it to an adapter. One for each game. */
public interface Replay {
  /** A robot after a tick, in the units of {@code reprise.turn}. */
  record State(
      double x,
      double y,
      double headingRadians,
      double velocity,
      double energy,
      double gunHeadingRadians,
      double gunHeat,
      double radarHeadingRadians) {}

  /** A bullet, by the tick of the order that fired it. */
  record Fired(String shooter, long tick, double power) {}

  /**
   * One tick as the game recorded it. Rounds count from 0.
   *
   * @param robots those that live
   * @param fired the bullets that first flew in this tick
   * @param ended those that hit a robot or a bullet
   * @param crashed the robots that met a wall or a robot
   */
  record Moment(
      int round,
      long tick,
      Map<String, State> robots,
      List<Fired> fired,
      List<Fired> ended,
      Set<String> crashed) {}

  Platform platform();

  /** Returns every tick of every round, in order. */
  List<Moment> moments();

  /**
   * Attaches a pilot in each round, and hands it a robot's recorded events through the game's API.
   */
  void play(String robot, Pilot pilot);

  /**
   * Has the adapter give orders to a robot as it was in one moment, and asserts that the game takes
   * what it is handed to the next moment.
   */
  void assertLeadsToNext(String robot, int moment, Orders orders);
}
