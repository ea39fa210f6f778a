package reprise.tactics;

import reprise.turn.Turn;

/** A choice of firepower of your own. */
public interface Firepower {
  /**
   * Returns the power of the next shot, or 0 to hold fire. It is asked in each turn that has a
   * target, and is taken at its word: a shot may use up the robot's last energy.
   *
   * @param distance to the target
   * @param targetEnergy what the target has left
   */
  double choose(Turn turn, double distance, double targetEnergy);
}
