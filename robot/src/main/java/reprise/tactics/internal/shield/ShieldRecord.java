package reprise.tactics.internal.shield;

/** Whether shielding still pays in this battle. Once it has failed, it is never tried again. */
public final class ShieldRecord {
  /** The damage that finding the right guess may cost: three of the strongest bullets. */
  private static final double FIRST_ALLOWANCE = 49;

  /** After this many bullets shot down, a guess has been found and the allowance is full. */
  private static final int PROOF = 5;

  private static final double FULL_ALLOWANCE = 55;

  /** Each bullet shot down gives this back. That is 5 in a usual round, which leaves us 92 %. */
  private static final double PER_INTERCEPTION = 0.1;

  /** One round may be given up, and then one in this many. */
  private static final int ROUNDS_PER_RETREAT = 4;

  final GunReader reader = new GunReader();

  private boolean failed;
  private int rounds;
  private int retreats;
  private int interceptions;
  private int surprises;
  private double allowance = FIRST_ALLOWANCE;

  /** Starts a battle. */
  public ShieldRecord() {}

  boolean hasFailed() {
    return failed;
  }

  void onRound() {
    rounds++;
  }

  void onInterception() {
    allowance =
        ++interceptions == PROOF
            ? FULL_ALLOWANCE
            : Math.min(FULL_ALLOWANCE, allowance + PER_INTERCEPTION);
  }

  /** Takes a hit. Before the proof, a second that no guess explains drops the shield. */
  void onHit(double damage, boolean explained) {
    allowance -= damage;
    surprises += explained ? 0 : 1;
    failed |= allowance < 0 || (surprises > 1 && interceptions < PROOF);
  }

  /** Takes a tick in which the robot's own code drove off. No shield works then. */
  void onOverruled() {
    failed = true;
  }

  /** Takes a round in which the enemy came too near, or would not spend its energy. */
  void onRetreat() {
    failed |= retreats++ * ROUNDS_PER_RETREAT > rounds;
  }
}
