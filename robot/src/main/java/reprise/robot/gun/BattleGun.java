package reprise.robot.gun;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.gun.MeleeGun;
import reprise.robot.world.Enemy;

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

  /** What the mean confidence keeps of its past at each shot. */
  private static final double KEEP = 0.9;

  private static final double FIRST_CONFIDENCE = 0.25;

  final Mirror mirror = new Mirror();

  private final Map<String, double[]> confidences = new HashMap<>();
  private @Nullable MeleeGun gun;

  /** Starts with no gun. */
  public BattleGun() {}

  /** Starts with a gun of the caller's. */
  public BattleGun(MeleeGun gun) {
    this.gun = gun;
  }

  /** Builds the gun, if that has not been done. Call it before a round's first turn. */
  public void equip(int enemies, int rounds) {
    if (gun == null) {
      gun = MeleeGun.builder().capacity(frames(Math.max(1, enemies), rounds)).build();
    }
  }

  /** The gun's capacity, for all enemies together. */
  static int frames(int enemies, int rounds) {
    long needed = (long) enemies * rounds * FRAMES_PER_ROUND;
    return (int) Math.max(LEAST_FRAMES, Math.min(FIELD_FRAMES / (enemies + 1), needed));
  }

  /** Lowers the gun's bound on its work. */
  public void onSkippedTurn() {
    if (gun != null) {
      gun.turnSkipped();
    }
  }

  /** Returns the mean chance of a hit that the last few shots at an enemy were given. */
  public double confidence(Enemy enemy) {
    double[] mean = confidences.get(enemy.name);
    return mean == null ? FIRST_CONFIDENCE : mean[0];
  }

  MeleeGun gun() {
    return Objects.requireNonNull(gun, "call equip first");
  }

  void onFired(String enemy, double power, double confidence) {
    gun().fired(power);
    double[] mean = confidences.get(enemy);
    if (mean == null) {
      mean = new double[] {FIRST_CONFIDENCE};
      confidences.put(enemy, mean);
    }
    mean[0] += (1 - KEEP) * (confidence - mean[0]);
  }
}
