package reprise.robot.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;

/** One round as the robot knows it: itself, the enemies that it has seen lately, and bullets. */
public final class World {
  /** A radar that spins sees every robot in range twice in this time. */
  private static final int LOST_TICKS = 18;

  /** More of our bullets than a duel has in the air. */
  private static final int OWN_BULLETS = 12;

  private static final int FOUND_BULLETS = 4;

  public final Body me = new Body();

  public double width;
  public double height;
  public long tick;
  public double headingRadians;
  public double energy;
  public double gunHeat;
  public double gunHeadingRadians;

  /** The heat that a gun loses in a tick. */
  public double coolingRate = 0.1;

  /** The bullets that have hit in this round, and their damage. */
  public int hitsDealt;

  public int hitsTaken;
  public double damageDealt;
  public double damageTaken;

  /** The enemies that are alive, seen or not. */
  public int others;

  /** Our newest bullets, each where it started, in no order. An unused one has no power. */
  public final TrackedBullet[] ownBullets = shots(OWN_BULLETS);

  /** How many bullets we have fired. */
  public int ownBulletCount;

  /** How many of those have hit a robot or a bullet. */
  public int spentBulletCount;

  /** The enemy's bullets that hit us or a bullet of ours in this tick, each where it ended. */
  public final TrackedBullet[] foundBullets = shots(FOUND_BULLETS);

  public int foundBulletCount;

  /** The names of those who have died in this round, in that order. */
  public final List<String> dead = new ArrayList<>();

  private final List<Enemy> enemies = new ArrayList<>();

  /** Sets the field's size. */
  public void setField(double width, double height) {
    this.width = width;
    this.height = height;
    me.setField(width, height);
  }

  /** Moves on to a tick, unless that is the present one, and forgets the enemies that are lost. */
  public void advanceTo(long now) {
    if (now != tick) {
      tick = now;
      foundBulletCount = 0;
      for (int i = enemies.size() - 1; i >= 0; i--) {
        if (now - enemies.get(i).tick > LOST_TICKS) {
          enemies.remove(i);
        }
      }
    }
  }

  /** Returns the number of enemies that have been seen lately. */
  public int enemyCount() {
    return enemies.size();
  }

  /** Returns one of those. */
  public Enemy enemy(int index) {
    return enemies.get(index);
  }

  /** Returns the enemy of a duel, or null in a melee or if it is not in sight. */
  public @Nullable Enemy duellist() {
    return others == 1 && enemies.size() == 1 ? enemies.get(0) : null;
  }

  /** Returns the enemy of this name, or null if it has not been seen lately. */
  public @Nullable Enemy find(String name) {
    for (int i = 0; i < enemies.size(); i++) {
      if (enemies.get(i).name.equals(name)) {
        return enemies.get(i);
      }
    }
    return null;
  }

  /** Returns the enemy of this name, for a scan to fill in. */
  public Enemy meet(String name) {
    Enemy enemy = find(name);
    if (enemy == null) {
      enemy = new Enemy(name, width, height, coolingRate);
      enemies.add(enemy);
    }
    return enemy;
  }

  /** Forgets an enemy that has died. */
  public void bury(String name) {
    enemies.remove(find(name));
    dead.add(name);
  }

  /** Notes a change of an enemy's energy whose cause we saw, so that it is not taken for a shot. */
  public void credit(String name, double energyChange) {
    Enemy enemy = find(name);
    if (enemy != null) {
      enemy.energy += energyChange;
    }
  }

  /** Notes that we give the order to fire in this tick. */
  public void onFired(double gunHeadingRadians, double power) {
    ownBullets[ownBulletCount++ % OWN_BULLETS].set(tick, me.x(), me.y(), gunHeadingRadians, power);
  }

  /** Returns the bullet that we fired last. */
  public TrackedBullet newestBullet() {
    return ownBullets[Math.floorMod(ownBulletCount - 1, OWN_BULLETS)];
  }

  /** Notes that a bullet of ours, which ended at a point in a tick, has hit a robot or a bullet. */
  public void onSpent(long endTick, double x, double y) {
    TrackedBullet spent = null;
    double nearest = Double.POSITIVE_INFINITY;
    for (TrackedBullet bullet : ownBullets) {
      double flown = (endTick - bullet.tick) * bullet.speed();
      double gap =
          Math.hypot(bullet.x + flown * bullet.east - x, bullet.y + flown * bullet.north - y);
      // The engine reports some hits a step short.
      if (bullet.power > 0
          && bullet.lastTick >= endTick
          && gap < Math.min(nearest, 2 * bullet.speed())) {
        spent = bullet;
        nearest = gap;
      }
    }
    if (spent != null) {
      spent.lastTick = endTick - 1;
      spentBulletCount++;
    }
  }

  /** Notes where an enemy's bullet ended: on us, or on a bullet of ours. */
  public void onFound(double x, double y, double bulletHeadingRadians, double power, boolean hit) {
    if (hit) {
      hitsTaken++;
      damageTaken += Physics.bulletDamage(power);
    }
    if (foundBulletCount < FOUND_BULLETS) {
      foundBullets[foundBulletCount].set(tick, x, y, bulletHeadingRadians, power);
      foundBullets[foundBulletCount++].hit = hit;
    }
  }

  /** Returns the ticks until our gun can fire. */
  public int ticksToCool() {
    return (int) Math.ceil(gunHeat / coolingRate - 1e-9);
  }

  private static TrackedBullet[] shots(int count) {
    TrackedBullet[] shots = new TrackedBullet[count];
    for (int i = 0; i < count; i++) {
      shots[i] = new TrackedBullet();
    }
    return shots;
  }
}
