package reprise.bench.recordings.melee;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.evaluate.VirtualBullet;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.WholeBattle;
import reprise.bench.recordings.melee.Armament.LastScan;
import reprise.internal.Angles;
import reprise.physics.Physics;

/**
 * One recorded robot, given a radar, a {@link Turret} and a fresh {@link Armament}. The radar spins
 * in a crowd, and is locked in a duel. A bullet flies through the recorded turns, and counts if it
 * meets any other robot.
 */
final class MeleeReplay {
  private static final double RADAR_TURN_RADIANS = Math.PI / 4;
  private static final double RADAR_RANGE = 1200;

  /**
   * A robot is dead to the shooter after this much damage, or one easy target would last the round.
   */
  private static final double FULL_ENERGY = 100;

  /** Shots, and those of them that hit. */
  record Count(long shots, long hits) {
    static final Count NONE = new Count(0, 0);

    Count plus(Count other) {
      return new Count(shots + other.shots, hits + other.hits);
    }
  }

  /** The counts while several enemies lived, and while one did. */
  record Counts(Count crowd, Count duel) {
    static final Counts NONE = new Counts(Count.NONE, Count.NONE);

    Count all() {
      return crowd.plus(duel);
    }

    Counts plus(Counts other) {
      return new Counts(crowd.plus(other.crowd), duel.plus(other.duel));
    }
  }

  private final WholeBattle battle;
  private final int shooter;
  private final Armament armament;
  private final Map<Integer, LastScan> lastScans = new TreeMap<>();
  private final Map<Integer, Double> damage = new TreeMap<>();
  private Set<Integer> alive = Set.of();
  private Turret turret = new Turret();
  private Counts counts = Counts.NONE;
  private int round = -1;

  private MeleeReplay(WholeBattle battle, int shooter, Armament armament) {
    this.battle = battle;
    this.shooter = shooter;
    this.armament = armament;
  }

  static Counts run(WholeBattle battle, int shooter, Armament armament) {
    MeleeReplay replay = new MeleeReplay(battle, shooter, armament);
    for (int index = 0; index < battle.turns().size(); index++) {
      replay.play(index);
    }
    return replay.counts;
  }

  private void play(int index) {
    Turn turn = battle.turns().get(index);
    Turn.Robot me = find(index, 0, shooter);
    Turn.Robot next = find(index, 1, shooter);
    if (me == null || next == null) {
      return;
    }
    if (turn.round() != round) {
      round = turn.round();
      turret = new Turret();
      lastScans.clear();
      damage.clear();
      alive = Set.of();
      armament.newRound(battle.field(), turn.robots().size() - 1);
    }
    List<Turn.Robot> enemies =
        turn.robots().stream()
            .filter(
                robot ->
                    robot.id() != shooter && damage.getOrDefault(robot.id(), 0.0) < FULL_ENERGY)
            .toList();
    bury(enemies);
    for (Turn.Robot enemy : enemies) {
      if (enemies.size() == 1 || isSwept(turn.tick(), me, enemy)) {
        lastScans.put(enemy.id(), new LastScan(name(enemy.id()), turn.tick(), enemy));
        armament.scan(name(enemy.id()), turn.tick(), me, enemy);
      }
    }
    if (!enemies.isEmpty() && turret.fire()) {
      armament.fired(Turret.POWER);
      Optional<Turn.Robot> victim =
          enemies.stream()
              .filter(enemy -> hits(index, me, enemy))
              .min(Comparator.comparingDouble(enemy -> distance(me, enemy)));
      victim.ifPresent(
          enemy -> damage.merge(enemy.id(), Physics.bulletDamage(Turret.POWER), Double::sum));
      Count shot = new Count(1, victim.isPresent() ? 1 : 0);
      counts =
          counts.plus(
              enemies.size() > 1 ? new Counts(shot, Count.NONE) : new Counts(Count.NONE, shot));
    }
    lastScans.values().stream()
        .min(Comparator.comparingDouble(seen -> distance(me, seen.robot())))
        .ifPresent(
            nearest -> turret.turnTo(armament.aimRadians(turn.tick(), next, nearest, turret)));
    turret.cool();
  }

  private void bury(List<Turn.Robot> enemies) {
    if (enemies.size() != alive.size()) {
      Set<Integer> dead = new TreeSet<>(alive);
      alive = enemies.stream().map(Turn.Robot::id).collect(Collectors.toSet());
      dead.removeAll(alive);
      for (int id : dead) {
        lastScans.remove(id);
        armament.died(name(id));
      }
    }
  }

  /** Whether this tick's arc of a spinning radar touches a robot. */
  private static boolean isSwept(int tick, Turn.Robot me, Turn.Robot enemy) {
    double bearingRadians = Angles.atan2(enemy.x() - me.x(), enemy.y() - me.y());
    double distance = distance(me, enemy);
    return distance <= RADAR_RANGE
        && Math.abs(Angles.relative(bearingRadians - tick * RADAR_TURN_RADIANS))
            <= RADAR_TURN_RADIANS / 2 + Field.ROBOT_HALF_SIDE / distance;
  }

  private boolean hits(int index, Turn.Robot me, Turn.Robot enemy) {
    VirtualBullet bullet =
        new VirtualBullet(row(me, enemy), Turret.POWER, turret.headingRadians(), Double.NaN);
    Turn.Robot target = enemy;
    for (int ticks = 1; target != null && !bullet.passed(); ticks++) {
      bullet.step(row(me, target));
      target = find(index, ticks, enemy.id());
    }
    return bullet.hit();
  }

  /** A bullet reads only the field and the two places. */
  private Row row(Turn.Robot me, Turn.Robot target) {
    return new Row(battle.field(), 0, 0, target.x(), target.y(), 0, 0, 0, me.x(), me.y(), 0, 0);
  }

  /** A robot some ticks after a turn, or null if it has died or the turns have broken off. */
  private Turn.@Nullable Robot find(int index, int ticks, int id) {
    List<Turn> turns = battle.turns();
    Turn from = turns.get(index);
    Turn turn = turns.get(Math.min(index + ticks, turns.size() - 1));
    if (turn.round() == from.round() && turn.tick() == from.tick() + ticks) {
      for (Turn.Robot robot : turn.robots()) {
        if (robot.id() == id) {
          return robot;
        }
      }
    }
    return null;
  }

  /** By id, since bots of Tank Royale may share a name. */
  private static String name(int id) {
    return Integer.toString(id);
  }

  private static double distance(Turn.Robot one, Turn.Robot other) {
    double dx = one.x() - other.x();
    double dy = one.y() - other.y();
    return Math.sqrt(dx * dx + dy * dy);
  }
}
