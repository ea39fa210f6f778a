package reprise.tactics.internal.danger;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link DangerModel} for each enemy that we have duelled in a battle. Making one takes many
 * turns' time, so a round starts with a spare one.
 */
public final class DangerModels {
  /**
   * The models of all robots, were each a copy of ours: about 100 MB of the 512 that they share.
   */
  private static final int FIELD_MODELS = 50;

  /** The duels that end a melee's rounds are short, and each enemy gets only some of them. */
  private static final int MELEE_ENTRIES = 4000;

  private final DangerWeights weights = new DangerWeights();
  private final int enemies;
  private final int mostEntries;

  /** The one that was used longest ago comes first. */
  private final Map<String, DangerModel> models = new LinkedHashMap<>(16, 0.75f, true);

  private @Nullable DangerModel spare;

  /** Starts a battle with so many enemies, in which no log holds more than so many entries. */
  public DangerModels(int enemies, int mostEntries) {
    this.enemies = enemies;
    this.mostEntries = enemies > 1 ? Math.min(MELEE_ENTRIES, mostEntries) : mostEntries;
  }

  /** Call it before each round's first turn. In a crowd, the oldest model may make room. */
  public void newRound() {
    if (spare == null && models.size() < enemies) {
      if (models.size() >= Math.max(1, FIELD_MODELS / (enemies + 1))) {
        Iterator<DangerModel> oldest = models.values().iterator();
        oldest.next();
        oldest.remove();
      }
      spare = new DangerModel(weights, mostEntries);
    }
  }

  /** Returns the model of an enemy. */
  public DangerModel of(String name) {
    DangerModel model = models.get(name);
    if (model == null) {
      model = spare == null ? new DangerModel(weights, mostEntries) : spare;
      spare = null;
      models.put(name, model);
    }
    return model;
  }
}
