package reprise.contract;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import reprise.contract.Replay.Fired;
import reprise.contract.Replay.Moment;
import reprise.contract.Replay.State;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.Movement;
import reprise.tactics.Pilot;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Shot;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * What every game's adapter must do, held to a duel and a melee that the game recorded. Each is
 * played from every robot's side. A new game's adapter extends this with its {@link Replay}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class AdapterContract {
  private static final double EXACT = 1e-9;

  private Replay duel;
  private Replay melee;
  private final List<Side> duellists = new ArrayList<>();
  private final List<Side> sides = new ArrayList<>();

  /** Reads the recording of this name, which lacks the game's suffix. */
  protected abstract Replay read(String name) throws Exception;

  /** The turns that the adapter made for one robot in one round. */
  private record Side(Replay replay, String name, Round round, List<Turn> turns) {
    /** The index of the recorded moment of a turn. */
    int index(Turn turn) {
      List<Moment> all = replay.moments();
      int first = 0;
      while (all.get(first).round() != round.number()) {
        first++;
      }
      return first + (int) (turn.tick() - all.get(first).tick());
    }

    Moment moment(Turn turn, int later) {
      return replay.moments().get(index(turn) + later);
    }

    String at(Turn turn) {
      return name + " in round " + round.number() + ", tick " + turn.tick();
    }
  }

  @BeforeAll
  void playEverySide() throws Exception {
    duel = read("witness-duel");
    melee = read("witness-melee");
    play(duel, duellists);
    sides.addAll(duellists);
    play(melee, sides);
  }

  @Test
  void aRoundIsCountedFromZeroAndKnowsItsGame() {
    for (Side side : sides) {
      assertThat(side.round.platform()).isEqualTo(side.replay.platform());
      assertThat(side.round.width()).isEqualTo(800);
      assertThat(side.round.height()).isEqualTo(600);
      assertThat(side.round.coolingRate()).isEqualTo(0.1);
      assertThat(side.round.others()).isEqualTo(side.replay == duel ? 1 : 3);
    }
    List<Integer> rounds = duel.moments().stream().map(Moment::round).distinct().toList();
    assertThat(rounds).startsWith(0, 1);
    assertThat(duellists.subList(0, rounds.size()))
        .allMatch(side -> side.round.rounds() == rounds.size())
        .extracting(side -> side.round.number())
        .isEqualTo(rounds);
  }

  @Test
  void eachTickGivesOneTurnWithOurRecordedState() {
    for (Side side : sides) {
      long last =
          side.replay.moments().stream()
              .filter(m -> m.round() == side.round.number() && m.robots().containsKey(side.name))
              .mapToLong(Moment::tick)
              .max()
              .orElseThrow();
      long first = side.turns.get(0).tick();
      assertThat(first).isLessThanOrEqualTo(2);
      assertThat(side.turns.stream().map(turn -> (int) turn.tick()).toList())
          .isEqualTo(IntStream.rangeClosed((int) first, (int) last).boxed().toList());
      for (Turn turn : side.turns) {
        State me = side.moment(turn, 0).robots().get(side.name);
        String at = side.at(turn);
        assertThat(
                new double[] {turn.x(), turn.y(), turn.velocity(), turn.energy(), turn.gunHeat()})
            .as(at)
            .containsExactly(me.x(), me.y(), me.velocity(), me.energy(), me.gunHeat());
        assertSameWay(turn.headingRadians(), me.headingRadians(), at);
        assertSameWay(turn.gunHeadingRadians(), me.gunHeadingRadians(), at);
        assertSameWay(turn.radarHeadingRadians(), me.radarHeadingRadians(), at);
      }
    }
  }

  @Test
  void aScanGivesTheRecordedPlaceAndHeading() {
    int scans = 0;
    for (Side side : sides) {
      for (Turn turn : side.turns) {
        for (Scan scan : turn.scans()) {
          State other = side.moment(turn, 0).robots().get(scan.name());
          if (!turn.deaths().contains(scan.name())) {
            assertThat(new double[] {scan.x(), scan.y(), scan.velocity()})
                .as(side.at(turn))
                .containsExactly(
                    new double[] {other.x(), other.y(), other.velocity()}, within(EXACT));
            assertSameWay(scan.headingRadians(), other.headingRadians(), side.at(turn));
            scans++;
          }
        }
      }
    }
    assertThat(scans).isGreaterThan(2000);
  }

  /**
   * Tank Royale scans before a tick's hits and drain, so this is the energy as the World has it.
   */
  @Test
  void theEnemysEnergyIsTheRecordedOne() {
    int drained = 0;
    for (Side side : duellists) {
      World world = new World(side.round);
      for (Turn turn : side.turns) {
        world.read(turn);
        Enemy enemy = world.duellist();
        if (enemy != null && enemy.tick() == turn.tick()) {
          double recorded = side.moment(turn, 0).robots().get(enemy.name).energy();
          assertThat(enemy.energy())
              .as(side.at(turn))
              .isCloseTo(recorded, within(EXACT + (world.isDraining() ? 0.1 : 0)));
          drained += world.isDraining() ? 1 : 0;
        }
      }
    }
    assertThat(drained).isGreaterThan(20);
  }

  @Test
  void deathsAreToldAndCounted() {
    int deaths = 0;
    for (Side side : sides) {
      for (Turn turn : side.turns.subList(1, side.turns.size())) {
        Set<String> died = new HashSet<>(side.moment(turn, -1).robots().keySet());
        died.removeAll(side.moment(turn, 0).robots().keySet());
        assertThat(Set.copyOf(turn.deaths())).as(side.at(turn)).isEqualTo(died);
        assertThat(turn.others())
            .as(side.at(turn))
            .isEqualTo(side.moment(turn, 0).robots().size() - 1);
        deaths += died.size();
      }
    }
    assertThat(deaths).isGreaterThanOrEqualTo(6);
  }

  /** The enemy also loses energy to walls, collisions, our hits and the inactivity drain. */
  @Test
  void theWorldFindsExactlyTheEnemysShots() {
    SoftAssertions softly = new SoftAssertions();
    int shots = 0;
    for (Side side : duellists) {
      World world = new World(side.round);
      for (Turn turn : side.turns) {
        world.read(turn);
        Enemy enemy = world.duellist();
        if (enemy != null) {
          double recorded = power(side.moment(turn, 0), enemy.name);
          double found = enemy.tick() == turn.tick() ? enemy.firedPower() : 0;
          if (found > 0 || recorded > 0) {
            softly.assertThat(found).as(side.at(turn)).isCloseTo(recorded, within(EXACT));
            softly.assertThat(enemy.firedTick()).as(side.at(turn)).isEqualTo(turn.tick() - 1);
            coolTick(side, turn, enemy.name)
                .ifPresent(
                    cool -> softly.assertThat(enemy.coolTick()).as(side.at(turn)).isEqualTo(cool));
            shots++;
          }
        }
      }
    }
    softly.assertAll();
    assertThat(shots).isGreaterThan(60);
    assertThat(duellists).anyMatch(s -> s.turns.stream().anyMatch(t -> !t.collisions().isEmpty()));
    assertThat(duel.moments()).anyMatch(moment -> moment.crashed().size() == 1);
  }

  @Test
  void everyBulletThatEndedIsMatchedToItsShot() {
    Map<BulletEvent.Kind, Integer> kinds = new HashMap<>();
    for (Side side : duellists) {
      World world = new World(side.round);
      List<Shot> theirs = new ArrayList<>();
      for (Turn turn : side.turns) {
        world.read(turn);
        Enemy enemy = world.duellist();
        if (enemy != null && enemy.tick() == turn.tick() && enemy.firedPower() > 0) {
          State from = side.moment(turn, -1).robots().get(enemy.name);
          theirs.add(new Shot() {});
          theirs
              .get(theirs.size() - 1)
              .set(enemy.name, enemy.firedTick(), from.x(), from.y(), enemy.firedPower());
        }
        assertThat(matched(side, world, theirs))
            .as(side.at(turn))
            .isEqualTo(
                side.moment(turn, 0).ended().stream()
                    .map(f -> f.shooter() + "@" + f.tick())
                    .collect(toSet()));
        turn.bullets().forEach(bullet -> kinds.merge(bullet.kind(), 1, Integer::sum));
      }
    }
    assertThat(kinds).containsOnlyKeys(BulletEvent.Kind.values());
  }

  /** Each order asks for what the robot did next, so the recording shows where it must lead. */
  @Test
  void anOrderTurnsAndMovesTheRobotAsAsked() {
    Physics physics = duel.platform().physics();
    Body body = new Body(physics);
    body.setField(800, 600);
    int steps = 0;
    for (Side side : duellists) {
      for (Turn turn : side.turns.subList(0, side.turns.size() - 1)) {
        Moment then = side.moment(turn, 1);
        State next = then.robots().get(side.name);
        Orders orders = ordersFor(side.name, turn, then);
        boolean free =
            !then.crashed().contains(side.name)
                && !side.moment(turn, 0).crashed().contains(side.name)
                && Math.min(turn.energy(), next.energy()) > Physics.MAX_POWER;
        // A bot that reverses reaches speeds that it cannot ask for.
        if (free && physics.nextVelocity(turn.velocity(), next.velocity()) == next.velocity()) {
          duel.assertLeadsToNext(side.name, side.index(turn), orders);
          body.place(turn.x(), turn.y(), turn.headingRadians(), turn.velocity());
          body.step(orders.velocity(), orders.turnRadians());
          assertThat(body.distanceTo(next.x(), next.y())).as(side.at(turn)).isLessThan(1e-3);
          steps++;
        }
      }
    }
    assertThat(steps).isGreaterThan(1500);
  }

  private static void play(Replay replay, List<Side> into) {
    for (String name : replay.moments().get(0).robots().keySet()) {
      Movement listener =
          new Movement() {
            @Override
            public void newRound(Round round) {
              into.add(new Side(replay, name, round, new ArrayList<>()));
            }

            @Override
            public void move(Turn turn, Orders orders) {
              into.get(into.size() - 1).turns.add(turn);
            }
          };
      replay.play(name, Pilot.builder().movement(listener).build());
    }
  }

  private static Orders ordersFor(String name, Turn turn, Moment then) {
    State next = then.robots().get(name);
    Orders orders = new Orders();
    orders.drive(next.velocity(), between(turn.headingRadians(), next.headingRadians()));
    orders.turnGun(between(turn.gunHeadingRadians(), next.gunHeadingRadians()));
    orders.turnRadar(between(turn.radarHeadingRadians(), next.radarHeadingRadians()));
    orders.fire(power(then, name));
    return orders;
  }

  /** The shooters and ticks of the shots that the World holds to have ended in this tick. */
  private static Set<String> matched(Side side, World world, List<Shot> theirs) {
    Set<String> matched = new HashSet<>();
    for (int i = 0; i < world.ownBullets.size(); i++) {
      Bullet ours = world.ownBullets.get(i);
      if (ours.lastTick == world.tick() - 1) {
        matched.add(side.name + "@" + ours.tick);
      }
    }
    for (BulletEvent bullet : world.foundBullets()) {
      Shot shot = Shot.of(bullet, world.tick(), theirs.toArray(Shot[]::new), theirs.size());
      matched.add(shot == null ? "no shot" : shot.shooter + "@" + shot.tick);
    }
    return matched;
  }

  /** The power of a robot's bullet that first flew in a moment, or 0. */
  private static double power(Moment moment, String robot) {
    return moment.fired().stream()
        .filter(shot -> shot.shooter().equals(robot))
        .mapToDouble(Fired::power)
        .sum();
  }

  /** The next tick in which a robot's gun is cool, if it lives so long. */
  private static Optional<Long> coolTick(Side side, Turn turn, String robot) {
    List<Moment> all = side.replay.moments();
    return all.subList(side.index(turn), all.size()).stream()
        .takeWhile(m -> m.round() == side.round.number() && m.robots().containsKey(robot))
        .filter(moment -> moment.robots().get(robot).gunHeat() == 0)
        .findFirst()
        .map(Moment::tick);
  }

  private static void assertSameWay(double actualRadians, double expectedRadians, String at) {
    assertThat(between(expectedRadians, actualRadians)).as(at).isCloseTo(0, within(EXACT));
  }

  private static double between(double fromRadians, double toRadians) {
    return Math.IEEEremainder(toRadians - fromRadians, 2 * Math.PI);
  }
}
