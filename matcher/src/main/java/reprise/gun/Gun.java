package reprise.gun;

/**
 * Something that watches one enemy and says where to fire. Implement it to put your own gun in the
 * table of {@code reprise evaluate}, or among a {@link PatternGun}'s virtual guns.
 *
 * <p>Headings are in the unit of the {@link Platform} being played: on classic Robocode, radians
 * clockwise from north.
 */
public interface Gun {
  /** Starts a round on a field of this size. What was learned in earlier rounds stays. */
  void newRound(double fieldWidth, double fieldHeight);

  /**
   * Takes one scan of the enemy. Ticks rise within a round, but some may be missing. The library's
   * own guns also take scans that are doubled, or up to 30 ticks late.
   */
  void scan(
      long tick,
      double myX,
      double myY,
      double enemyX,
      double enemyY,
      double enemyHeading,
      double enemyVelocity,
      double enemyEnergy);

  /**
   * Returns the heading for a bullet.
   *
   * @param fromX where the bullet will start
   * @param fromY where the bullet will start
   * @param delayTicks how many ticks after the newest scan the robot will give the order to fire: 1
   *     in a robot that turns its gun now and fires next tick, 0 for a gun that needs no turning
   */
  double aimHeading(double fromX, double fromY, double power, int delayTicks);

  /** Says that a bullet was fired along the newest aim. */
  default void fired(double power) {}

  /**
   * Says that a bullet was fired at a heading, which may not be the newest aim's. By default it
   * calls {@link #fired(double)}.
   */
  default void fired(double power, double heading) {
    fired(power);
  }
}
