package reprise.gun;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.gun.Enemy.Learned;
import reprise.internal.scan.Crowd;
import reprise.internal.scan.Sighting;
import reprise.internal.scan.Track;
import reprise.internal.store.Envelope;
import reprise.internal.store.Memory;
import reprise.physics.Body;
import reprise.physics.Physics;

/**
 * Decides which enemies of a {@link MeleeGun} have guns. A round of two has one default gun. In a
 * melee each enemy has a small gun that logs all its frames, and the last few that were duelled
 * have another for those duels alone.
 *
 * <p>Guns are built as a round starts, and go to the first who need them. With none left, a new
 * name takes the gun of an enemy that has gone, and an enemy that is shot at takes the gun of one
 * that is dead or far less shot at.
 */
final class EnemyGuns {
  /** What a count of shots keeps from one round to the next. */
  private static final double KEEP = 0.5;

  /** An enemy takes a living one's gun only if it is shot at over this many times as much. */
  private static final double MORE_SHOTS = 2;

  private final GunSizes sizes;
  private final Physics physics;
  private final Crowd crowd;
  private final Map<String, Enemy> enemies = new LinkedHashMap<>();

  /** The guns that log all of an enemy's frames. */
  private GunPool guns;

  /** In a melee, the guns for its duels. The owner that was duelled longest ago comes first. */
  private final GunPool duelGuns;

  private boolean melee;
  private int round;
  private double width;
  private double height;

  /** How many of this round's enemies have not been scanned yet. */
  private int unscanned;

  EnemyGuns(GunSizes sizes, Physics physics, Crowd crowd) {
    this.sizes = sizes;
    this.physics = physics;
    this.crowd = crowd;
    guns = new GunPool(sizes::onlyGun);
    duelGuns = new GunPool(sizes::duelGun);
  }

  /** Shares the memory out again if the round needs more guns than there are, or half as many. */
  void newRound(double width, double height, int others, int enemyCount) {
    this.width = width;
    this.height = height;
    boolean isMelee = others > 1;
    int count = isMelee ? sizes.meleeGuns(Math.max(1, enemyCount)) : 1;
    if (isMelee != melee || count > guns.size() || 2 * count <= guns.size()) {
      shareOut(isMelee, count);
    }
    for (Enemy enemy : enemies.values()) {
      arm(enemy, false);
    }
    for (Enemy enemy : enemies.values()) {
      enemy.shots *= KEEP;
      enemy.track.newRound(width, height);
    }
    if (melee && !duelGuns.hasUnused()) {
      if (duelGuns.size() == GunSizes.DUEL_GUNS) {
        duelGuns.drop(duelGuns.owners().get(0));
      }
      duelGuns.grow();
    }
    guns.newRound(width, height);
    duelGuns.newRound(width, height);
    round++;
    unscanned = enemyCount;
  }

  boolean hasStarted() {
    return round > 0;
  }

  /** Returns whether the round began with more than one other robot. */
  boolean isMelee() {
    return melee;
  }

  /** The gun of a round of two, or null in a melee. */
  @Nullable PatternGun onlyGun() {
    return melee || !hasStarted() ? null : guns.any();
  }

  /** Returns the enemy of this name, if it has ever been scanned. */
  @Nullable Enemy find(String name) {
    return enemies.get(name);
  }

  /** Returns the enemy that a robot has been scanned as. */
  Enemy of(Sighting robot) {
    return Objects.requireNonNull(enemies.get(robot.name));
  }

  /** Returns the enemy that has just been scanned, with the guns that can be found for it. */
  Enemy onScan(Sighting robot) {
    Enemy enemy = enemies.get(robot.name);
    if (enemy == null) {
      enemy = new Enemy(robot, physics);
      enemy.track.newRound(width, height);
      enemies.put(robot.name, enemy);
    }
    if (enemy.lastRound != round) {
      enemy.earlierRound = enemy.lastRound;
      enemy.lastRound = round;
      unscanned--;
    }
    Learned learned = enemy.learned(melee);
    if (learned.gun == null && guns.hasUnused()) {
      guns.lend(learned);
    } else if (learned.gun == null && unscanned <= 0) {
      takeFromTheGone(learned);
    }
    if (melee && crowd.alive() == 1) {
      if (duelGuns.owners().remove(enemy.ofDuels)) {
        duelGuns.owners().add(enemy.ofDuels);
      } else if (duelGuns.hasUnused()) {
        duelGuns.lend(enemy.ofDuels);
      }
    }
    return enemy;
  }

  /** Notes a shot at an enemy, which may earn it a gun. */
  void onFired(Enemy target) {
    target.shots++;
    if (arm(target, true)) {
      showNewestScan(target);
    }
  }

  /** Writes what has been learned of an enemy in one kind of battle. */
  int save(Enemy enemy, boolean ofMelees, OutputStream out, int mostBytes) throws IOException {
    Learned learned = enemy.learned(ofMelees);
    PatternGun gun = learned.gun;
    if (gun == null) {
      gun = sizes.leastGun(ofMelees);
      GunPool.load(gun, learned);
    }
    int marked = ofMelees ? Envelope.writeMeleeMark(out, mostBytes) : 0;
    return marked + gun.save(out, mostBytes - marked);
  }

  /** Adds a file of this kind of battle to what has been learned of an enemy. */
  void load(Enemy enemy, InputStream in) throws IOException {
    Learned learned = enemy.learned(melee);
    if (learned.hasFile) {
      throw new IllegalStateException(
          "this gun has loaded " + enemy.robot.name + " already: it loads each enemy once");
    }
    byte[] file = Envelope.read(melee ? Envelope.afterMeleeMark(in) : in);
    learned.hasFile = true;
    // A gun loads once, so one that has loaded what an earlier gun had learned must be replaced.
    boolean replaced = learned.gun != null && learned.saved != null;
    if (replaced) {
      guns.drop(learned);
    }
    learned.saved = learned.saved == null ? file : Memory.join(learned.saved, file, physics);
    if (replaced) {
      guns.grow();
      guns.lend(learned);
      showNewestScan(enemy);
    } else if (learned.gun != null) {
      GunPool.load(learned.gun, learned);
    }
  }

  private void shareOut(boolean isMelee, int count) {
    List<Learned> owners = new ArrayList<>(guns.owners());
    guns.dropAll();
    if (!isMelee) {
      duelGuns.dropAll();
    }
    for (Enemy enemy : enemies.values()) {
      // An enemy's first battle of one kind starts from what the other kind has shown.
      Learned learned = enemy.learned(isMelee);
      if (isMelee != melee && learned.saved == null) {
        learned.saved = enemy.learned(melee).saved;
      }
      learned.hasFile = false;
    }
    melee = isMelee;
    guns = new GunPool(isMelee ? () -> sizes.meleeGun(count) : sizes::onlyGun);
    for (int gun = 0; gun < count; gun++) {
      guns.grow();
    }
    // With fewer guns than before, only the scans can show who has stayed.
    for (int i = 0; owners.size() <= count && i < owners.size(); i++) {
      guns.lend(owners.get(i).enemy.learned(melee));
    }
  }

  /** Two that were scanned in the same round are both in the battle, so neither has gone. */
  private void takeFromTheGone(Learned needy) {
    Learned gone = null;
    for (int i = 0; i < guns.owners().size(); i++) {
      Learned owner = guns.owners().get(i);
      int seenIn = owner.enemy.lastRound;
      if (seenIn != round
          && seenIn != needy.enemy.earlierRound
          && (gone == null || seenIn < gone.enemy.lastRound)) {
        gone = owner;
      }
    }
    if (gone != null) {
      guns.handOver(gone, needy);
    }
  }

  /**
   * Finds a gun for an enemy that is shot at and has none, and returns whether it did.
   *
   * @param inTurn whether to leave alone the guns that have loaded, which are slow to save
   */
  private boolean arm(Enemy enemy, boolean inTurn) {
    Learned needy = enemy.learned(melee);
    if (needy.gun != null || enemy.lastRound != round || guns.hasUnused()) {
      return false;
    }
    Learned idlest = null;
    double least = enemy.shots / MORE_SHOTS;
    for (int i = 0; i < guns.owners().size(); i++) {
      Learned owner = guns.owners().get(i);
      boolean dead = inTurn && melee && !owner.enemy.robot.isEnemy();
      double shots = dead ? -1 / (1 + owner.enemy.shots) : owner.enemy.shots;
      if (shots < least && !(inTurn && owner.saved != null)) {
        least = shots;
        idlest = owner;
      }
    }
    if (idlest != null) {
      guns.handOver(idlest, needy);
    }
    return idlest != null;
  }

  /** Lets a gun that was built within a round aim before the next scan. */
  private void showNewestScan(Enemy enemy) {
    Track track = enemy.track;
    if (track.hasEnemy()) {
      Body body = track.enemy();
      Objects.requireNonNull(enemy.learned(melee).gun)
          .scan(
              track.tick(),
              melee ? width / 2 : track.myX(),
              melee ? height / 2 : track.myY(),
              body.x(),
              body.y(),
              physics.fromRadians(track.headingRadians()),
              body.velocity(),
              track.energy());
    }
  }
}
