package reprise.gun;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.internal.compose.CrowdComposition;
import reprise.internal.scan.Surroundings;

/**
 * A {@link MeleeGun}'s memory, shared out among its enemies by name. Guns are built as a round
 * starts, and go to the first who need them.
 *
 * <p>A battle of two has one default gun. In a melee each enemy has a small gun that logs all its
 * frames, and the last few that were duelled have another for those duels alone.
 */
final class EnemyGuns {
  /** A small gun takes as much memory besides its log as this many frames. */
  private static final int OVERHEAD_FRAMES = 3000;

  private static final int LEAST_FRAMES = 500;

  static final int LEAST_CAPACITY = 30_000;

  /** One of them is always unused when a round starts. */
  private static final int DUEL_GUNS = 4;

  /** The duel guns' logs together take this share of the memory. */
  private static final double DUEL_SHARE = 0.12;

  private final Platform platform;
  private final int capacity;
  private final int budget;
  private final Surroundings around;

  private final List<PatternGun> crowdGuns = new ArrayList<>();
  private final Map<String, PatternGun> crowdGunsByName = new HashMap<>();

  /** The one that was used last comes last. */
  private final List<String> duellists = new ArrayList<>();

  private final Map<String, PatternGun> duelGunsByName = new HashMap<>();
  private @Nullable PatternGun unusedDuelGun;
  private @Nullable PatternGun onlyGun;
  private int others;

  EnemyGuns(Platform platform, int capacity, int budget, Surroundings around) {
    this.platform = platform;
    this.capacity = capacity;
    this.budget = budget;
    this.around = around;
  }

  /** Starts afresh if there are more robots than the memory was shared out for. */
  void newRound(double width, double height, int others, int enemies) {
    if (others > this.others) {
      this.others = others;
      shareOut(enemies);
    }
    if (unusedDuelGun == null && onlyGun == null) {
      if (duellists.size() == DUEL_GUNS) {
        duelGunsByName.remove(duellists.remove(0));
      }
      unusedDuelGun = smallGun(duelFrames());
    }
    for (PatternGun gun : crowdGuns) {
      gun.newRound(width, height);
    }
    for (PatternGun gun : duelGunsByName.values()) {
      gun.newRound(width, height);
    }
    if (unusedDuelGun != null) {
      unusedDuelGun.newRound(width, height);
    }
  }

  boolean hasStarted() {
    return others > 0;
  }

  /** The gun of a battle of two, or null in a melee. */
  @Nullable PatternGun onlyGun() {
    return onlyGun;
  }

  /** The gun of all an enemy's frames in a melee, or null if all are taken. */
  @Nullable PatternGun crowdGun(String name) {
    PatternGun gun = crowdGunsByName.get(name);
    if (gun == null && crowdGunsByName.size() < crowdGuns.size()) {
      gun = crowdGuns.get(crowdGunsByName.size());
      crowdGunsByName.put(name, gun);
    }
    return gun;
  }

  /** The gun of an enemy's duels, or null if another took this round's. */
  @Nullable PatternGun duelGun(String name) {
    PatternGun gun = duelGunsByName.get(name);
    if (gun == null && unusedDuelGun != null) {
      gun = unusedDuelGun;
      unusedDuelGun = null;
      duelGunsByName.put(name, gun);
    }
    if (gun != null) {
      duellists.remove(name);
      duellists.add(name);
    }
    return gun;
  }

  private void shareOut(int enemies) {
    crowdGuns.clear();
    crowdGunsByName.clear();
    duellists.clear();
    duelGunsByName.clear();
    unusedDuelGun = null;
    onlyGun = null;
    if (others == 1) {
      onlyGun = PatternGun.builder().platform(platform).capacity(capacity).budget(budget).build();
      unusedDuelGun = onlyGun;
      return;
    }
    int frames = capacity - DUEL_GUNS * (OVERHEAD_FRAMES + duelFrames());
    int count = Math.min(enemies, frames / (OVERHEAD_FRAMES + LEAST_FRAMES));
    for (int gun = 0; gun < count; gun++) {
      crowdGuns.add(smallGun(frames / count - OVERHEAD_FRAMES));
    }
  }

  private int duelFrames() {
    return (int) (capacity * DUEL_SHARE / DUEL_GUNS);
  }

  private PatternGun smallGun(int frames) {
    return PatternGun.builder((settings, track) -> new CrowdComposition(settings, track, around))
        .platform(platform)
        .capacity(frames)
        .budget(budget)
        .wholeAims()
        .build();
  }
}
