package reprise.bench.recordings.melee;

import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Turn;

/** What a {@link Turret} is aimed by. Headings are radians, clockwise from north. */
interface Armament {
  void newRound(Field field, int others);

  void scan(String name, int tick, Turn.Robot me, Turn.Robot enemy);

  void died(String name);

  /**
   * Returns the heading for a bullet that leaves in the next tick.
   *
   * @param from where the shooter will be then
   * @param nearest the enemy whose newest scan is the nearest
   */
  double aimRadians(int tick, Turn.Robot from, LastScan nearest, Turret turret);

  void fired(double power);

  /** The newest scan of an enemy. */
  record LastScan(String name, int tick, Turn.Robot robot) {}
}
