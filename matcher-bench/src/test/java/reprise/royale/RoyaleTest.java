package reprise.royale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.events.SkippedTurnEvent;
import dev.robocode.tankroyale.schema.BotIntent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reprise.tactics.Movement;
import reprise.tactics.Pilot;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;

/** What only Tank Royale asks of its adapter. The bot is the one that wins the recorded melee. */
class RoyaleTest {
  private static RoyaleReplay melee;
  private static String me;

  /** The first moment with a death, and who died in it. */
  private static int death;

  private static String victim;

  private final Connection connection = new Connection();

  @BeforeAll
  static void read() throws IOException {
    melee = new RoyaleReplay("witness-melee");
    me = living(melee.moments().size() - 1).iterator().next();
    death =
        IntStream.iterate(0, i -> i + 1).filter(i -> living(i).size() < 4).findFirst().orElse(0);
    victim = living(0).stream().filter(id -> !living(death).contains(id)).findAny().orElseThrow();
  }

  @BeforeEach
  void startRound() {
    connection.startGame(Integer.parseInt(me), melee.setup);
    connection.startRound(1);
  }

  @Test
  void aLateBotPlaysTheNewestTickAndStillHearsOfADeath() {
    send(death - 1);
    Events events = new Events(connection.bot, List.of());
    assertThat(events.nextTurn().deaths()).isEmpty();
    send(death);
    send(death + 1);

    Turn turn = events.nextTurn();

    assertThat(turn.tick()).isEqualTo(melee.moments().get(death + 1).tick());
    assertThat(turn.deaths()).containsExactly(victim);
    assertThat(events.nextTurn()).isNull();
  }

  @Test
  void aSkippedTurnIsToldOnceUnlessItCameBeforeTheFirst() {
    send(5);
    connection.queue(new SkippedTurnEvent(5));
    Events events = new Events(connection.bot, List.of());
    assertThat(events.nextTurn().skippedTurns()).isZero();
    connection.queue(new SkippedTurnEvent(6));
    send(6);
    assertThat(events.nextTurn().skippedTurns()).isEqualTo(1);
    send(7);
    assertThat(events.nextTurn().skippedTurns()).isZero();
  }

  /** The server leaves teammates out of its count. */
  @Test
  void aTeammateCountsUntilItDies() {
    connection.send(melee.tickFor(me, death - 1).put("enemyCount", 2));
    Events events = new Events(connection.bot, List.of(Integer.valueOf(victim)));

    assertThat(events.round().teammates()).containsExactly(victim);
    assertThat(events.round().others()).isEqualTo(3);
    assertThat(events.nextTurn().others()).isEqualTo(3);
    send(death);
    assertThat(events.nextTurn().others()).isEqualTo(2);
  }

  @Test
  void aRoundThatIsOverPlaysNoTickOfTheNext() {
    send(5);
    Events events = new Events(connection.bot, List.of());
    connection.startRound(2);
    connection.send(melee.tickFor(me, 6).put("roundNumber", 2));

    assertThat(events.nextTurn()).isNull();
  }

  @Test
  void eachGameOfOneProcessStartsANewBattle() throws IOException {
    List<String> rounds = new ArrayList<>();
    Movement listener =
        new Movement() {
          @Override
          public void newRound(Round round) {
            rounds.add("round " + round.number() + " against " + round.others());
          }

          @Override
          public void move(Turn turn, Orders orders) {}
        };
    Pilot pilot = Pilot.builder().movement(listener).build();

    new RoyaleReplay("witness-duel").play("1", pilot, connection);
    melee.play(me, pilot, connection);

    assertThat(rounds)
        .containsExactly("round 0 against 1", "round 1 against 1", "round 0 against 3");
  }

  @Test
  void aPilotLeavesTheEventsAndThePartsThatItLacksToTheBot() {
    int scan =
        IntStream.iterate(1, i -> i + 1)
            .filter(i -> melee.tickFor(me, i).toString().contains("ScannedBotEvent"))
            .findFirst()
            .orElseThrow();
    send(scan);
    connection.bot.setTargetSpeed(5);
    connection.bot.setGunTurnRate(7);

    Royale.attach(connection.bot, Pilot.builder().radar().build());

    assertThat(connection.intent().getRadarTurnRate()).isNotZero();
    assertThat(connection.intent().getTargetSpeed()).isEqualTo(5);
    assertThat(connection.intent().getGunTurnRate()).isEqualTo(7);
    assertThat(connection.bot.getEvents()).hasAtLeastOneElementOfType(ScannedBotEvent.class);
  }

  @Test
  void anOrderThatIsNotRepeatedIsTakenBackOnce() {
    send(
        IntStream.iterate(1, i -> i + 1)
            .filter(i -> melee.moments().get(i).robots().get(me).gunHeat() == 0)
            .findFirst()
            .orElseThrow());
    Controls controls = new Controls(connection.bot);
    Orders all = new Orders();
    all.drive(8, -0.1);
    all.turnGun(-0.1);
    all.turnRadar(-0.1);
    all.fire(2);

    controls.obey(all);
    assertThat(asked()).allMatch(value -> value > 0);
    controls.obey(new Orders());
    assertThat(asked()).allMatch(value -> value == 0);
    connection.bot.setTargetSpeed(3);
    controls.obey(new Orders());
    assertThat(connection.intent().getTargetSpeed()).isEqualTo(3);
  }

  private List<Double> asked() {
    BotIntent intent = connection.intent();
    return List.of(
        intent.getTargetSpeed(),
        intent.getTurnRate(),
        intent.getGunTurnRate(),
        intent.getRadarTurnRate(),
        intent.getFirepower());
  }

  private void send(int moment) {
    connection.send(melee.tickFor(me, moment));
  }

  private static Set<String> living(int moment) {
    return melee.moments().get(moment).robots().keySet();
  }
}
