package reprise.robot.move.melee;

import java.util.HashMap;
import java.util.Map;

/** How each enemy of a melee aims, as shares of a {@link MeleeWave}'s guns. It lasts the battle. */
public final class EnemyAims {
  private static final double[] PRIOR = {0.45, 0.35, 0.2};

  /** How far one hit moves the shares. */
  private static final double RATE = 0.15;

  /** Every gun keeps this much of the blame, since we are hit where we did not dodge. */
  private static final double DOUBT = 0.03;

  private final Map<String, double[]> shares = new HashMap<>();

  /** Starts a battle. */
  public EnemyAims() {}

  double[] of(String name) {
    // No lambda: the JVM would link it in the turn of the first shot, which takes milliseconds.
    double[] known = shares.get(name);
    if (known == null) {
      known = PRIOR.clone();
      shares.put(name, known);
    }
    return known;
  }

  /** Takes a point that a wave's bullet went through. */
  static void learn(MeleeWave wave, double x, double y) {
    double all = 0;
    for (int gun = 0; gun < MeleeWave.GUNS; gun++) {
      all += wave.closeness(gun, x, y) + DOUBT;
    }
    for (int gun = 0; gun < MeleeWave.GUNS; gun++) {
      wave.shares[gun] += RATE * ((wave.closeness(gun, x, y) + DOUBT) / all - wave.shares[gun]);
    }
  }
}
