package reprise.tactics.internal.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.turn.BulletEvent;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * One round as the robot knows it from its turns: itself, the other robots, and bullets.
 *
 * <p>A teammate's report comes a tick late. While there are any, our own scans wait a tick too. A
 * scan is then read after all the hits that explain its energy, and what is left is a shot.
 */
public final class World {
  /** A sentry's bullet counts where its step ends, which may be this far past our robot. */
  private static final double BULLET_STEP = 20;

  /** A border that leaves less than this is not kept out of wholly. */
  private static final double LEAST_SAFE_ZONE = 100;

  public final Round round;
  public final Rules rules;
  public final Body me;
  public final Trail trail = new Trail();
  public final OwnBullets ownBullets = new OwnBullets();
  public final Team team = new Team();

  private final Robots robots;
  private final List<Scan> scans = new ArrayList<>();
  private final List<BulletEvent> foundBullets = new ArrayList<>();
  private final Inactivity inactivity = new Inactivity();

  private Turn turn;
  private Turn last;
  private long scanTick;
  private boolean started;
  private double gunHeat;
  private int ticksToCool;
  private int hitsDealt;
  private int hitsTaken;
  private double damageDealt;
  private double damageTaken;

  /** Starts a round, which has had no turn yet. */
  public World(Round round) {
    this.round = round;
    rules = new Rules(round);
    robots = new Robots(round, rules);
    me = new Body(rules.physics);
    me.setField(round.width(), round.height());
    turn = new Turn(-1).setOthers(round.others());
    last = turn;
  }

  /** Moves on to a turn in which no teammate reports. */
  public void read(Turn next) {
    read(next, Collections.emptyList());
  }

  /** Moves on to a turn. */
  public void read(Turn next, List<Report> reports) {
    findOwnShot(turn, next);
    last = turn;
    turn = next;
    scans.clear();
    foundBullets.clear();
    readReports(reports);
    me.place(next.x(), next.y(), next.headingRadians(), next.velocity());
    trail.add(tick(), me);
    gunHeat = next.gunHeat();
    ticksToCool = rules.ticksToCool(gunHeat);
    for (String name : next.collisions()) {
      inactivity.explain(-Rules.COLLISION_DAMAGE);
      robots.onCollision(name);
    }
    if (scanTick < tick()) {
      readBullets();
    } else if (rules.scansBeforeBullets()) {
      readScans(turn);
      readBullets();
    } else {
      readBullets();
      readScans(turn);
    }
    for (String name : next.deaths()) {
      robots.bury(name);
      team.bury(name);
    }
    robots.forgetLost(tick());
    started = true;
  }

  /** Notes that we give the order to fire in this tick. */
  public void onFired(double power) {
    ownBullets.add(turn, power);
    gunHeat = Physics.gunHeat(power);
    ticksToCool = rules.reloadTicks(power);
  }

  /** Returns the newest turn. */
  public Turn turn() {
    return turn;
  }

  /** Returns the turn before it. */
  public Turn lastTurn() {
    return last;
  }

  /** Returns the scans that are new in this turn, ours and reported, one of each robot. */
  public List<Scan> scans() {
    return scans;
  }

  /** Returns whether a robot is among those. */
  public boolean isJustScanned(Enemy robot) {
    return robot.readTick == tick();
  }

  /** Returns the tick in which those were made. */
  public long scanTick() {
    return scanTick;
  }

  /** Returns the present tick. */
  public long tick() {
    return turn.tick();
  }

  /** Returns the field's width. */
  public double width() {
    return round.width();
  }

  /** Returns the field's height. */
  public double height() {
    return round.height();
  }

  /** Returns how far to keep from the walls: out of the sentries' border, if there is one. */
  public double border() {
    double most = Math.min(width(), height()) / 2 - LEAST_SAFE_ZONE / 2;
    return turn.sentryBorder() == 0 ? 0 : Math.min(most, turn.sentryBorder() + BULLET_STEP);
  }

  /** Returns our heading. */
  public double headingRadians() {
    return turn.headingRadians();
  }

  /** Returns our gun's heading. */
  public double gunHeadingRadians() {
    return turn.gunHeadingRadians();
  }

  /** Returns our energy. */
  public double energy() {
    return turn.energy();
  }

  /** Returns whether the game is taking energy from all, for inactivity. */
  public boolean isDraining() {
    return inactivity.isDraining();
  }

  /** Returns the number of enemies that are alive, seen or not. */
  public int enemiesAlive() {
    return robots.enemiesAmong(turn.others());
  }

  /** Returns whether the round began with teammates. */
  public boolean isInTeam() {
    return !round.teammates().isEmpty();
  }

  /** Returns whether several enemies are left, or one that a reporting teammate fights too. */
  public boolean isMelee() {
    return enemiesAlive() > (team.reporting().isEmpty() ? 1 : 0);
  }

  /** Returns the number of enemies that have been seen lately. */
  public int enemyCount() {
    return robots.enemies.size();
  }

  /** Returns one of those. */
  public Enemy enemy(int index) {
    return robots.enemies.get(index);
  }

  /** Returns the number of teammates that have been seen lately. */
  public int teammateCount() {
    return robots.teammates.size();
  }

  /** Returns one of those. */
  public Enemy teammate(int index) {
    return robots.teammates.get(index);
  }

  /** Returns the enemy of a duel, or null in a melee or if it is not in sight. */
  public @Nullable Enemy duellist() {
    return robots.enemies.size() == 1 && enemiesAlive() == 1 && !isMelee()
        ? robots.enemies.get(0)
        : null;
  }

  /** Returns the enemy of this name, or null if it has not been seen lately. */
  public @Nullable Enemy find(String name) {
    return robots.find(name);
  }

  /** Returns the nearest enemy that has been seen lately, or null. */
  public @Nullable Enemy nearest() {
    Enemy nearest = null;
    for (Enemy enemy : robots.enemies) {
      nearest =
          nearest == null || enemy.distanceFrom(me) < nearest.distanceFrom(me) ? enemy : nearest;
    }
    return nearest;
  }

  /** Returns the enemies' bullets that hit us, a teammate or a bullet of our side's. */
  public List<BulletEvent> foundBullets() {
    return foundBullets;
  }

  /** Returns our gun's heat, with that of a shot that we order in this tick. */
  public double gunHeat() {
    return gunHeat;
  }

  /** Returns the ticks until our gun can fire. */
  public int ticksToCool() {
    return ticksToCool;
  }

  /** Returns how many of our bullets have hit an enemy in this round. */
  public int hitsDealt() {
    return hitsDealt;
  }

  /** Returns how many of the enemies' bullets have hit us. */
  public int hitsTaken() {
    return hitsTaken;
  }

  /** Returns the damage of our hits. */
  public double damageDealt() {
    return damageDealt;
  }

  /** Returns the damage of the enemies' hits. */
  public double damageTaken() {
    return damageTaken;
  }

  /** A rise in our gun's heat is a shot. If we gave no order for it, the robot's own code did. */
  private void findOwnShot(Turn last, Turn next) {
    if (started && last.gunHeat() == 0 && next.gunHeat() > 0) {
      boolean ordered = ownBullets.fired() > 0 && ownBullets.newest().tick == last.tick();
      if (!ordered && next.tick() == last.tick() + 1) {
        onFired(Math.max(Physics.MIN_POWER, rules.powerOf(next.gunHeat())));
        ordered = true;
      }
      inactivity.explain(ordered ? -ownBullets.newest().power : 0);
    }
  }

  private void readReports(List<Report> reports) {
    for (Report report : reports) {
      if (!robots.isDead(report.sender) && team.add(report)) {
        readHits(report.turn);
      }
    }
    team.forgetSilent(tick());
    scanTick = team.reporting().isEmpty() ? tick() : tick() - 1;
    if (scanTick < tick()) {
      readScans(last);
      for (Report report : reports) {
        Turn its = report.turn;
        if (its.tick() == scanTick) {
          readScan(
              new Scan(
                  report.sender,
                  its.x(),
                  its.y(),
                  its.headingRadians(),
                  its.velocity(),
                  its.energy()));
          readScans(its);
        }
      }
    }
  }

  /** For us, a bullet that has hit a teammate is gone as one that was shot down is. */
  private void readHits(Turn reported) {
    for (String name : reported.collisions()) {
      robots.onCollision(name);
    }
    for (BulletEvent bullet : reported.bullets()) {
      robots.onBullet(bullet);
      if (!OwnBullets.isOurs(bullet) && robots.isEnemy(bullet.name())) {
        foundBullets.add(
            new BulletEvent(
                BulletEvent.Kind.THEIRS_HIT_BULLET,
                bullet.name(),
                bullet.x(),
                bullet.y(),
                bullet.headingRadians(),
                bullet.power()));
      }
    }
  }

  private void readScans(Turn of) {
    if (of.tick() == scanTick) {
      for (Scan scan : of.scans()) {
        readScan(scan);
      }
    }
  }

  private void readScan(Scan scan) {
    if (robots.read(scan, scanTick, turn, inactivity.damage())) {
      scans.add(scan);
    }
  }

  private void readBullets() {
    for (BulletEvent bullet : turn.bullets()) {
      boolean ofEnemy = robots.isEnemy(bullet.name());
      robots.onBullet(bullet);
      double damage = Physics.bulletDamage(bullet.power());
      double bonus = Rules.HIT_BONUS * bullet.power();
      if (bullet.kind() == BulletEvent.Kind.THEIRS_HIT_US) {
        inactivity.explain(-damage);
        hitsTaken += ofEnemy ? 1 : 0;
        damageTaken += ofEnemy ? damage : 0;
      } else if (bullet.kind() == BulletEvent.Kind.OURS_HIT_ROBOT) {
        inactivity.explain(bonus);
        hitsDealt += ofEnemy ? 1 : 0;
        damageDealt += ofEnemy ? damage : 0;
      }
      if (OwnBullets.isOurs(bullet)) {
        ownBullets.onSpent(bullet, tick());
      } else if (ofEnemy) {
        foundBullets.add(bullet);
      }
    }
    if (started) {
      inactivity.onTurn(turn.energy() - last.energy(), tick() - last.tick());
    }
  }
}
