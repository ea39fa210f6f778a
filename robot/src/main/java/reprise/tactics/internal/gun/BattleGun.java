package reprise.tactics.internal.gun;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.gun.MeleeGun;
import reprise.tactics.internal.world.Enemy;
import reprise.turn.Round;

/**
 * What lasts the whole battle: a gun that is sized to it, and how sure it has been of each enemy.
 */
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

  /** What the mean confidence keeps of its past at each shot. */
  private static final double KEEP = 0.9;

  /** That before any shot. */
  public static final double FIRST_CONFIDENCE = 0.25;

  final Mirror mirror = new Mirror();

  private final Map<String, double[]> confidences = new HashMap<>();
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

  /** Returns the mean chance of a hit that the last few shots at an enemy were given. */
  double confidence(Enemy enemy) {
    double[] mean = confidences.get(enemy.name);
    return mean == null ? FIRST_CONFIDENCE : mean[0];
  }

  void onFired(@Nullable String enemy, double confidence) {
    if (enemy == null) {
      return;
    }
    double[] mean = confidences.get(enemy);
    if (mean == null) {
      mean = new double[] {FIRST_CONFIDENCE};
      confidences.put(enemy, mean);
    }
    mean[0] += (1 - KEEP) * (confidence - mean[0]);
  }
}
