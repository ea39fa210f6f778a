package reprise.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import reprise.gun.Gun;
import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import reprise.gun.Platform;
import reprise.gun.SimpleGun;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/** The API, as an author and an adapter use it. {@code TacticsIT} has it in the engine. */
class PilotTest {
  private static final int TICKS = 200;

  @Test
  void aPartThatIsLeftOutGivesNoOrders() {
    assertThat(play(Pilot.builder(), duel()))
        .noneMatch(o -> o.drives() || o.turnsGun() || o.turnsRadar() || o.firepower() > 0);
    assertThat(play(Pilot.builder().radar(), duel()))
        .allMatch(o -> o.turnsRadar() && !o.drives() && !o.turnsGun());
    assertThat(play(Pilot.builder().surfing().firepower(), duel()))
        .allMatch(o -> o.drives() && o.advisedPower() > 0 && !o.turnsGun() && o.firepower() == 0);
    assertThat(play(Pilot.builder().gun(), duel()))
        .allMatch(o -> o.turnsGun() && !o.drives() && !o.turnsRadar())
        .anyMatch(o -> o.firepower() > 0);
    assertThat(play(Pilot.builder().surfing(), melee())).noneMatch(Orders::drives);
    assertThat(play(Pilot.builder().meleeMovement(), duel())).noneMatch(Orders::drives);
  }

  @Test
  void anAuthorsMovementDrivesOnlyWhereNoTacticDoes() {
    Movement own =
        (turn, orders) -> {
          orders.drive(1.25, 0);
          orders.fire(3);
        };

    assertThat(play(Pilot.builder().meleeMovement().movement(own), duel()))
        .allMatch(o -> o.velocity() == 1.25 && o.firepower() == 0);
    assertThat(play(Pilot.builder().meleeMovement().movement(own), melee()))
        .noneMatch(o -> o.velocity() == 1.25);
    assertThat(play(Pilot.builder().shield().movement(own), duel()).subList(0, 30))
        .allMatch(o -> o.drives() && Math.abs(o.velocity()) < 0.01);
  }

  @Test
  void anAuthorsFirepowerIsTakenAtItsWord() {
    assertThat(play(Pilot.builder().gun().firepower((turn, distance, energy) -> 0.7), duel()))
        .extracting(Orders::firepower)
        .containsOnly(0.0, 0.7);
    assertThat(play(Pilot.builder().gun().firepower((turn, distance, energy) -> 0), duel()))
        .extracting(Orders::firepower)
        .containsOnly(0.0);
  }

  @ParameterizedTest
  @EnumSource(Platform.class)
  void anAuthorsGunWorksInItsGamesUnitAndHearsOfEachShot(Platform game) {
    var gun = new Spy(SimpleGun.HEAD_ON.create(game));
    List<Orders> orders = play(Pilot.builder().gun(gun), new Round(game, 800, 600));

    assertThat(gun.firedHeadings)
        .hasSize((int) orders.stream().filter(o -> o.firepower() > 0).count())
        .hasSizeGreaterThan(10)
        .allSatisfy(
            heading -> assertThat(game.physics().toRadians(heading)).isCloseTo(1, within(0.3)));
  }

  @Test
  void aGunIsAskedTwiceForEachShot() {
    var gun = new Spy(SimpleGun.HEAD_ON.create(Platform.CLASSIC));
    play(Pilot.builder().gun(gun), duel());

    assertThat(gun.aims).isBetween(2 * gun.firedHeadings.size(), 2 * gun.firedHeadings.size() + 2);
  }

  @Test
  void allLeavesAnAuthorsPartsInPlaceWhateverTheOrder() {
    var gun = new Spy(SimpleGun.HEAD_ON.create(Platform.CLASSIC));
    Movement own = (turn, orders) -> orders.drive(1.25, 0);

    assertThat(play(Pilot.builder().gun(gun).all().movement(own), melee()))
        .allMatch(o -> o.velocity() == 1.25 && o.turnsRadar());
    assertThat(gun.aims).isPositive();
    assertThatIllegalStateException()
        .isThrownBy(Pilot.builder().surfing().meleeMovement().movement(own)::build)
        .withMessageContaining("never drive");
  }

  @Test
  void aGunOfTheOtherGameIsRefused() {
    Round royale = new Round(Platform.TANK_ROYALE, 800, 600);
    for (Pilot.Builder builder :
        List.of(
            Pilot.builder().gun(MeleeGun.builder().build()),
            Pilot.builder().gun(PatternGun.builder().capacity(100).build()))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> builder.build().newRound(royale))
          .withMessageContaining("platform(Platform.TANK_ROYALE)");
    }
  }

  @Test
  void aGunThatAimsAtNaNHoldsFire() {
    var gun =
        new Spy(SimpleGun.HEAD_ON.create(Platform.CLASSIC)) {
          @Override
          public double aimHeading(double x, double y, double power, int delayTicks) {
            return Double.NaN;
          }
        };

    assertThat(play(Pilot.builder().gun(gun), duel())).noneMatch(o -> o.firepower() > 0);
  }

  /** The teammate stands on the line of fire: before the enemy, behind it, and far off it. */
  @ParameterizedTest
  @CsvSource({"300, 225, false", "700, 475, false", "100, 500, true"})
  void holdsFireForATeammateInTheWay(double x, double y, boolean fires) {
    Round team = duel().setOthers(2, "mate");
    UnaryOperator<Turn> mate = turn -> turn.addScan(new Scan("mate", x, y, 0, 0, 100));
    Gun own = SimpleGun.HEAD_ON.create(Platform.CLASSIC);
    for (Pilot.Builder builder : List.of(Pilot.builder().gun(), Pilot.builder().gun(own))) {
      List<Orders> orders = play(builder.build(), team, 0, mate);

      assertThat(orders.stream().anyMatch(o -> o.firepower() > 0)).isEqualTo(fires);
    }
  }

  @ParameterizedTest
  @CsvSource({"CLASSIC, 1", "CLASSIC, 3", "TANK_ROYALE, 1", "TANK_ROYALE, 3"})
  void theSameSeedAndTurnsGiveTheSameOrdersWhateverCameBefore(Platform game, int others) {
    Round round = new Round(game, 800, 600).setOthers(others).setCoolingRate(0.2).setSeed(7);
    String first = play(Pilot.builder().all(), round).toString();
    Pilot used = Pilot.builder().all().build();
    int rehearsed = 0;
    while (used.warmUp(round)) {
      rehearsed++;
    }
    play(used, round, 4, UnaryOperator.identity());

    assertThat(rehearsed).isGreaterThan(1000);
    assertThat(play(used, round, 4, UnaryOperator.identity())).hasToString(first);
  }

  @Test
  void aTeamsRehearsalRunsToItsEnd() {
    Pilot pilot = Pilot.builder().all().build();
    int rehearsed = 0;
    while (pilot.warmUp(duel().setOthers(9, "a", "b", "c", "d"))) {
      rehearsed++;
    }

    assertThat(rehearsed).isGreaterThan(1000);
  }

  @Test
  void anotherSeedSurfsAnotherWay() {
    assertThat(play(Pilot.builder().surfing(), duel().setSeed(7)).toString())
        .isNotEqualTo(play(Pilot.builder().surfing(), duel().setSeed(8)).toString());
  }

  @Test
  void aSkippedTurnThatLeavesNoGapCutsTheSurfingShort() {
    Pilot pilot = Pilot.builder().surfing().build();
    String kept = play(pilot, duel(), 4, UnaryOperator.identity()).toString();

    assertThat(play(pilot, duel(), 4, turn -> turn.setSkippedTurns(1)).toString())
        .isNotEqualTo(kept);
  }

  @Test
  void turnsOutOfOrderAreRefused() {
    Pilot pilot = Pilot.builder().radar().build();
    assertThatIllegalStateException()
        .isThrownBy(() -> pilot.play(new Turn(0)))
        .withMessageContaining("newRound");

    pilot.newRound(duel());
    pilot.play(new Turn(5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pilot.play(new Turn(5)))
        .withMessageContaining("tick 5");
  }

  private static Round duel() {
    return new Round(Platform.CLASSIC, 800, 600);
  }

  private static Round melee() {
    return duel().setOthers(3);
  }

  private static List<Orders> play(Pilot.Builder builder, Round round) {
    return play(builder.build(), round, 4, UnaryOperator.identity());
  }

  /** We start at (100, 100) and obey. Each enemy swings at a speed, and fires every 15 ticks. */
  private static List<Orders> play(
      Pilot pilot, Round round, double speed, UnaryOperator<Turn> more) {
    pilot.newRound(round);
    var me = new Body(round.platform().physics());
    me.setField(800, 600);
    me.place(100, 100, 0, 0);
    double gunRadians = 0;
    double heat = 3;
    List<Orders> all = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      Turn turn = new Turn(tick).setGun(gunRadians, heat).setOthers(round.others());
      turn.setBody(me.x(), me.y(), me.headingRadians(), me.velocity(), 100);
      int shots = Math.max(0, tick - 16) / 15;
      for (int i = 0; i < round.others() - round.teammates().size(); i++) {
        double y = 350 + 10 * speed * Math.sin(tick / 10.0);
        turn.addScan(
            new Scan(
                "enemy " + i, 500 - 150 * i, y, 0, speed * Math.cos(tick / 10.0), 100 - 2 * shots));
      }
      Orders orders = pilot.play(more.apply(turn));
      assertThat(pilot.orders()).isSameAs(orders);
      all.add(orders);
      heat =
          Math.max(
              0,
              (orders.firepower() > 0 ? Physics.gunHeat(orders.firepower()) : heat)
                  - round.coolingRate());
      gunRadians += Math.max(-0.349, Math.min(0.349, orders.gunTurnRadians()));
      me.step(orders.velocity(), orders.turnRadians());
    }
    return all;
  }

  private static class Spy implements Gun {
    final List<Double> firedHeadings = new ArrayList<>();
    int aims;
    private final Gun gun;

    Spy(Gun gun) {
      this.gun = gun;
    }

    @Override
    public void newRound(double width, double height) {
      gun.newRound(width, height);
    }

    @Override
    public void scan(
        long tick,
        double myX,
        double myY,
        double x,
        double y,
        double heading,
        double velocity,
        double energy) {
      gun.scan(tick, myX, myY, x, y, heading, velocity, energy);
    }

    @Override
    public double aimHeading(double x, double y, double power, int delayTicks) {
      aims++;
      return gun.aimHeading(x, y, power, delayTicks);
    }

    @Override
    public void fired(double power, double heading) {
      firedHeadings.add(heading);
    }
  }
}
