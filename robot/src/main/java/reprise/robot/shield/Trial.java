package reprise.robot.shield;

/** Whether shielding still pays in this battle. Once it has failed, it is never tried again. */
public final class Trial {
  /** The damage that finding the right guess may cost, and that each round may add. */
  private static final double FIRST_DAMAGE = 33;

  private static final double DAMAGE_PER_ROUND = 3;

  /** Hits that no guess explains: this many, and one more for so many bullets shot down. */
  private static final int FIRST_SURPRISES = 1;

  private static final int INTERCEPTIONS_PER_SURPRISE = 25;

  /** At most one round in this many may be given up. */
  private static final int ROUNDS_PER_RETREAT = 4;

  final GunReader reader = new GunReader();

  private boolean failed;
  private int rounds;
  private int retreats;
  private int interceptions;
  private int surprises;
  private double damage;

  /** Starts a battle. */
  public Trial() {}

  boolean hasFailed() {
    return failed;
  }

  void onRound() {
    rounds++;
  }

  void onInterception() {
    interceptions++;
  }

  void onHit(double hitDamage, boolean explained) {
    damage += hitDamage;
    surprises += explained ? 0 : 1;
    failed |=
        damage > FIRST_DAMAGE + DAMAGE_PER_ROUND * rounds
            || surprises > FIRST_SURPRISES + interceptions / INTERCEPTIONS_PER_SURPRISE;
  }

  /** Takes a round in which the enemy came too near, or would not spend its energy. */
  void onRetreat() {
    failed |= ++retreats * ROUNDS_PER_RETREAT > rounds;
  }
}
