package reprise.gun;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import reprise.gun.Enemy.Learned;
import reprise.internal.vote.Trust;

/**
 * Guns of one size, lent to enemies. An enemy that loses its gun keeps what that had learned in the
 * form of a saved gun, and its next gun loads that.
 */
final class GunPool {
  /** A gun that has seen nobody, with the trust that it earns in duels. */
  static final class NewGun {
    final PatternGun gun;
    final Trust inDuels;

    NewGun(PatternGun gun, Trust inDuels) {
      this.gun = gun;
      this.inDuels = inDuels;
    }
  }

  private final Supplier<NewGun> factory;
  private final List<NewGun> unused = new ArrayList<>();
  private final List<Learned> owners = new ArrayList<>();
  private double width;
  private double height;

  GunPool(Supplier<NewGun> factory) {
    this.factory = factory;
  }

  int size() {
    return owners.size() + unused.size();
  }

  boolean hasUnused() {
    return !unused.isEmpty();
  }

  List<Learned> owners() {
    return owners;
  }

  /** Returns a gun of a pool that is not empty, whether or not it is lent. */
  PatternGun any() {
    return owners.isEmpty() ? unused.get(0).gun : Objects.requireNonNull(owners.get(0).gun);
  }

  /** Builds one more gun. */
  void grow() {
    NewGun built = factory.get();
    if (width > 0) {
      built.gun.newRound(width, height);
    }
    unused.add(built);
  }

  /** Starts a round for every gun, which is when it logs the frames that it has loaded. */
  void newRound(double width, double height) {
    this.width = width;
    this.height = height;
    for (NewGun spare : unused) {
      spare.gun.newRound(width, height);
    }
    for (Learned owner : owners) {
      Objects.requireNonNull(owner.gun).newRound(width, height);
    }
  }

  /** Gives an unused gun to an enemy that has none. */
  void lend(Learned to) {
    NewGun spare = unused.remove(unused.size() - 1);
    load(spare.gun, to);
    to.gun = spare.gun;
    to.inDuels = spare.inDuels;
    owners.add(to);
  }

  /** Saves an owner's gun, and drops it. */
  void drop(Learned owner) {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try {
      Objects.requireNonNull(owner.gun).save(saved, Integer.MAX_VALUE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    owner.saved = saved.toByteArray();
    owner.gun = null;
    owners.remove(owner);
  }

  void dropAll() {
    while (!owners.isEmpty()) {
      drop(owners.get(0));
    }
    unused.clear();
  }

  /** Drops one enemy's gun, and builds another's in its place. */
  void handOver(Learned from, Learned to) {
    drop(from);
    grow();
    lend(to);
  }

  /** Has a gun that has loaded nothing load what is saved of an enemy, if anything is. */
  static void load(PatternGun gun, Learned learned) {
    if (learned.saved != null) {
      try {
        gun.load(new ByteArrayInputStream(learned.saved));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
