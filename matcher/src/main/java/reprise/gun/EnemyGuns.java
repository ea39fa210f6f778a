package reprise.gun;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.internal.compose.CrowdComposition;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Crowd;
import reprise.internal.scan.Surroundings;
import reprise.internal.vote.Trust;

/**
 * A {@link MeleeGun}'s memory, shared out among its enemies by name. Guns are built as a round
 * starts, and go to the first who need them.
 *
 * <p>A battle of two has one default gun. In a melee each enemy has a small gun that logs all its
 * frames, and the last few that were duelled have another for those duels alone.
 */
final class EnemyGuns {
  static final int LEAST_CAPACITY = 30_000;

  // What guns take, in bytes: a default one at least, and a small one at most. MeleeGunTest weighs
  // them.
  private static final long DEFAULT_GUN = 1_700_000;
  private static final long DEFAULT_FRAME = 82;
  private static final long PATTERN_FRAME = 56;
  private static final long SMALL_GUN = 500_000;
  private static final long SMALL_FRAME = 110;

  private static final int LEAST_FRAMES = 500;

  /** One of them is always unused when a round starts. */
  private static final int DUEL_GUNS = 3;

  /** The duel guns' logs together take this share of the memory. */
  private static final double DUEL_SHARE = 0.1;

  /** A small gun's own bound, as a share of the budget. It paces the logging of loaded frames. */
  private static final double SMALL_BUDGET_SHARE = 0.4;

  /** A gun, and whose it is. */
  private static final class Slot {
    final PatternGun gun;
    final Surroundings around;
    final Trust inDuels = new Trust();
    @Nullable String name;

    Slot(PatternGun gun, Surroundings around) {
      this.gun = gun;
      this.around = around;
    }
  }

  private final Platform platform;
  private final int capacity;
  private final int budget;
  private final Crowd crowd;

  // Unused ones come last. Of the duel guns, the one that was used longest ago comes first.
  private final List<Slot> crowdGuns = new ArrayList<>();
  private final List<Slot> duelGuns = new ArrayList<>();

  private int others;

  EnemyGuns(Platform platform, int capacity, int budget, Crowd crowd) {
    this.platform = platform;
    this.capacity = capacity;
    this.budget = budget;
    this.crowd = crowd;
  }

  /** Starts afresh if there are more robots than the memory was shared out for. */
  void newRound(double width, double height, int others, int enemies) {
    if (others > this.others) {
      this.others = others;
      shareOut(enemies);
    }
    if (this.others > 1 && find(duelGuns, null) == null) {
      if (duelGuns.size() == DUEL_GUNS) {
        duelGuns.remove(0);
      }
      duelGuns.add(smallGun(duelFrames()));
    }
    for (Slot slot : crowdGuns) {
      slot.gun.newRound(width, height);
    }
    for (Slot slot : duelGuns) {
      slot.gun.newRound(width, height);
    }
  }

  boolean hasStarted() {
    return others > 0;
  }

  /** The gun of a battle of two, or null in a melee. */
  @Nullable PatternGun onlyGun() {
    return others == 1 ? duelGuns.get(0).gun : null;
  }

  /** The gun of all an enemy's frames in a melee, or null if all are taken. */
  @Nullable PatternGun crowdGun(String name) {
    Slot slot = take(crowdGuns, name);
    return slot == null ? null : slot.gun;
  }

  /** The gun of an enemy's duels, or null if another took this round's. */
  @Nullable PatternGun duelGun(String name) {
    Slot slot = take(duelGuns, name);
    if (slot == null) {
      return null;
    }
    duelGuns.remove(slot);
    duelGuns.add(duelGuns.size() - (find(duelGuns, null) == null ? 0 : 1), slot);
    return slot.gun;
  }

  /**
   * The share of its confidence that an enemy's crowd gun has earned in their duels. That gun got
   * its confidence in melees, where the enemy may move otherwise.
   */
  double trustInDuels(String name) {
    Slot slot = find(crowdGuns, name);
    return slot == null ? 0 : slot.inDuels.share();
  }

  private static @Nullable Slot take(List<Slot> slots, String name) {
    Slot slot = find(slots, name);
    if (slot == null) {
      slot = find(slots, null);
      if (slot != null) {
        slot.name = name;
        slot.around.watch(name);
      }
    }
    return slot;
  }

  private static @Nullable Slot find(List<Slot> slots, @Nullable String name) {
    for (int i = 0; i < slots.size(); i++) {
      if (Objects.equals(slots.get(i).name, name)) {
        return slots.get(i);
      }
    }
    return null;
  }

  private void shareOut(int enemies) {
    crowdGuns.clear();
    duelGuns.clear();
    if (others == 1) {
      PatternGun gun =
          PatternGun.builder().platform(platform).capacity(capacity).budget(budget).build();
      duelGuns.add(new Slot(gun, new Surroundings(crowd)));
      return;
    }
    long bytes = allBytes() - DUEL_GUNS * (SMALL_GUN + SMALL_FRAME * duelFrames());
    long count = Math.min(enemies, bytes / (SMALL_GUN + SMALL_FRAME * LEAST_FRAMES));
    for (int gun = 0; gun < count; gun++) {
      crowdGuns.add(smallGun((int) ((bytes / count - SMALL_GUN) / SMALL_FRAME)));
    }
  }

  private long allBytes() {
    return DEFAULT_GUN
        + DEFAULT_FRAME * capacity
        + PATTERN_FRAME * Math.min(capacity, new Settings().patternFrames);
  }

  private int duelFrames() {
    return (int) (allBytes() * DUEL_SHARE / DUEL_GUNS / SMALL_FRAME);
  }

  private Slot smallGun(int frames) {
    Surroundings around = new Surroundings(crowd);
    PatternGun gun =
        PatternGun.builder((settings, track) -> new CrowdComposition(settings, track, around))
            .platform(platform)
            .capacity(frames)
            .budget(Math.max(PatternGun.Builder.MIN_BUDGET, (int) (budget * SMALL_BUDGET_SHARE)))
            .wholeAims()
            .build();
    Slot slot = new Slot(gun, around);
    gun.ensemble()
        .addLearner(
            shot -> {
              if (crowd.alive() == 1) {
                slot.inDuels.record(shot);
              }
            });
    return slot;
  }
}
