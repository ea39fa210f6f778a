package reprise.gun;

import reprise.gun.GunPool.NewGun;
import reprise.internal.compose.CrowdComposition;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Crowd;
import reprise.internal.vote.Trust;

/** Builds a {@link MeleeGun}'s guns, in sizes that together take no more than one default gun. */
final class GunSizes {
  static final int LEAST_CAPACITY = 30_000;

  /** The guns for the duels that end a melee's rounds. */
  static final int DUEL_GUNS = 3;

  // What guns take, in bytes: a default one at least, and a small one at most. MeleeGunTest weighs
  // them.
  private static final long DEFAULT_GUN = 1_700_000;
  private static final long DEFAULT_FRAME = 82;
  private static final long PATTERN_FRAME = 56;
  private static final long SMALL_GUN = 500_000;
  private static final long SMALL_FRAME = 110;

  private static final int LEAST_FRAMES = 500;

  /** The duel guns' logs together take this share of the memory. */
  private static final double DUEL_SHARE = 0.1;

  /** A small gun's own bound, as a share of the budget. It paces the logging of loaded frames. */
  private static final double SMALL_BUDGET_SHARE = 0.4;

  private final Platform platform;
  private final int capacity;
  private final int budget;
  private final Crowd crowd;

  GunSizes(Platform platform, int capacity, int budget, Crowd crowd) {
    this.platform = platform;
    this.capacity = capacity;
    this.budget = budget;
    this.crowd = crowd;
  }

  /** Returns how many of so many enemies can have a gun at once in a melee. */
  int meleeGuns(int enemies) {
    return (int) Math.min(enemies, meleeBytes() / (SMALL_GUN + SMALL_FRAME * LEAST_FRAMES));
  }

  /** Builds the gun of a battle of two. */
  NewGun onlyGun() {
    return new NewGun(defaultGun(capacity), new Trust());
  }

  /** Builds one of a melee's guns, of which there are so many. */
  NewGun meleeGun(int guns) {
    return smallGun((int) ((meleeBytes() / guns - SMALL_GUN) / SMALL_FRAME));
  }

  /** Builds a gun for the duels that end a melee's rounds. */
  NewGun duelGun() {
    return smallGun(duelFrames());
  }

  /** Builds a gun that is only to load, and save again. */
  PatternGun leastGun(boolean ofMelees) {
    return ofMelees ? smallGun(LEAST_FRAMES).gun : defaultGun(LEAST_FRAMES);
  }

  private long allBytes() {
    return DEFAULT_GUN
        + DEFAULT_FRAME * capacity
        + PATTERN_FRAME * Math.min(capacity, new Settings().patternFrames);
  }

  private long meleeBytes() {
    return allBytes() - DUEL_GUNS * (SMALL_GUN + SMALL_FRAME * duelFrames());
  }

  private int duelFrames() {
    return (int) (allBytes() * DUEL_SHARE / DUEL_GUNS / SMALL_FRAME);
  }

  private PatternGun defaultGun(int frames) {
    return PatternGun.builder().platform(platform).capacity(frames).budget(budget).build();
  }

  private NewGun smallGun(int frames) {
    PatternGun gun =
        PatternGun.builder(CrowdComposition::new)
            .platform(platform)
            .capacity(frames)
            .budget(Math.max(PatternGun.Builder.MIN_BUDGET, (int) (budget * SMALL_BUDGET_SHARE)))
            .build();
    Trust inDuels = new Trust();
    gun.ensemble()
        .addLearner(
            shot -> {
              if (crowd.alive() == 1) {
                inDuels.record(shot);
              }
            });
    return new NewGun(gun, inDuels);
  }
}
