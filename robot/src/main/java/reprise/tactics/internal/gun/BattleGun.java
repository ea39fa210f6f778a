package reprise.tactics.internal.gun;

import reprise.gun.MeleeGun;
import reprise.turn.Round;

/** What lasts the whole battle: a gun that is sized to it, and whether the enemy mirrors us. */
public final class BattleGun {
  /**
   * The frames of all guns, were every robot on the field a copy of ours: 200 to 300 MB of the 512
   * that they share. In a duel that leaves us 700,000.
   */
  private static final int FIELD_FRAMES = 1_400_000;

  /** Few rounds are longer, so a short battle takes little memory. */
  private static final int FRAMES_PER_ROUND = 3000;

  /** The least that a {@link MeleeGun} takes. */
  private static final int LEAST_FRAMES = 30_000;

  private static final int LEAST_BUDGET = 10_000;

  final Mirror mirror = new Mirror();
  final MeleeGun gun;

  /** Starts a battle with a gun. */
  public BattleGun(MeleeGun gun) {
    this.gun = gun;
  }

  /** Builds a gun for the battle that a round opens. */
  public static MeleeGun sizedFor(Round round) {
    int frames = frames(Math.max(1, round.others()), round.rounds());
    return MeleeGun.builder().platform(round.platform()).capacity(frames).build();
  }

  /** Builds the smallest gun, for a rehearsal. */
  public static MeleeGun smallest(Round round) {
    return MeleeGun.builder()
        .platform(round.platform())
        .capacity(LEAST_FRAMES)
        .budget(LEAST_BUDGET)
        .build();
  }

  /** The gun's capacity, for all enemies together. */
  static int frames(int enemies, int rounds) {
    long needed = (long) enemies * rounds * FRAMES_PER_ROUND;
    return (int) Math.max(LEAST_FRAMES, Math.min(FIELD_FRAMES / (enemies + 1), needed));
  }

  /** Lowers the gun's bound on its work. */
  public void onSkippedTurn() {
    gun.turnSkipped();
  }
}
