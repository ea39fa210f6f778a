package reprise.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Message;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * A client of the first release with the tactics. It uses only what that release's manual shows,
 * and expects what the manual promises. So do not adapt it to a later one.
 */
class TacticsClientTest {
  @Test
  void anAuthorsMovementAndFirepowerStandInForOurs() {
    Pilot pilot =
        Pilot.builder()
            .radar()
            .movement((turn, orders) -> orders.drive(6, Math.toRadians(4)))
            .firepower((turn, distance, targetEnergy) -> distance < 200 ? 3 : 1.5)
            .build();
    pilot.newRound(new Round(Platform.CLASSIC, 800, 600));

    pilot.play(turn(1, 1).addScan(new Scan("enemy", 500, 100, 0, 0, 100)));

    assertThat(pilot.orders().velocity()).isEqualTo(6);
    assertThat(pilot.orders().advisedPower()).isEqualTo(1.5);
    assertThat(pilot.orders().turnsRadar()).isTrue();
    assertThat(pilot.orders().turnsGun()).isFalse();
  }

  @Test
  void aPilotWithNoRadarAimsByItsTeammatesScans() {
    Pilot scout = Pilot.builder().radar().team().build();
    Pilot droid = Pilot.builder().gun().team().build();
    scout.newRound(new Round(Platform.CLASSIC, 800, 600).setOthers(2, "droid"));
    droid.newRound(new Round(Platform.CLASSIC, 800, 600).setOthers(2, "scout"));
    Turn seen = turn(1, 2).setBody(700, 500, 0, 0, 100);
    byte[] report = scout.play(seen.addScan(new Scan("enemy", 500, 100, 0, 0, 100))).message();

    Orders orders = droid.play(turn(2, 2).addMessage(new Message("scout", report)));

    assertThat(orders.gunTurnRadians()).isBetween(1.5, 1.65);
  }

  @Test
  void aPilotOutsideATeamSendsNothing() {
    Pilot pilot = Pilot.builder().all().build();
    pilot.newRound(new Round(Platform.CLASSIC, 800, 600));

    assertThat(pilot.play(turn(1, 1)).message()).isEmpty();
  }

  @Test
  void notesGoFromOnePilotToAnother() throws IOException {
    Pilot veteran = Pilot.builder().shield().build();
    for (int round = 0; round < 3; round++) {
      veteran.newRound(new Round(Platform.CLASSIC, 800, 600).setNumber(round, 3));
      veteran.play(turn(1, 1).addScan(new Scan("enemy", 500, 100, 0, 0, 100)));
    }
    var saved = new ByteArrayOutputStream();
    assertThat(veteran.saveNotes(saved, 1000)).isEqualTo(saved.size()).isBetween(11, 100);

    Pilot heir = Pilot.builder().shield().build();
    heir.loadNotes(new ByteArrayInputStream(saved.toByteArray()));
    var again = new ByteArrayOutputStream();
    heir.saveNotes(again, 1000);

    assertThat(again.toByteArray()).isEqualTo(saved.toByteArray());
  }

  private static Turn turn(long tick, int others) {
    return new Turn(tick).setBody(100, 100, 0, 0, 100).setGun(0, 3).setOthers(others);
  }
}
