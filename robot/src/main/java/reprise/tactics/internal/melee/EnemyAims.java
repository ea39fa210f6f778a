package reprise.tactics.internal.melee;

import java.util.HashMap;
import java.util.Map;

/** The {@link EnemyAim} of each enemy of a melee. It lasts the battle. */
public final class EnemyAims {
  /** That of all enemies together. Each one's own starts from it. */
  private final EnemyAim common = new EnemyAim(null);

  private final Map<String, EnemyAim> aims = new HashMap<>();

  /** Starts a battle. */
  public EnemyAims() {}

  EnemyAim of(String name) {
    // No lambda: the JVM would link it in the turn of the first shot, which takes milliseconds.
    EnemyAim known = aims.get(name);
    if (known == null) {
      known = new EnemyAim(common);
      aims.put(name, known);
    }
    return known;
  }
}
