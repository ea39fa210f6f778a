package reprise.tactics.internal.team;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Report;
import reprise.turn.BulletEvent;
import reprise.turn.Message;
import reprise.turn.Scan;
import reprise.turn.Turn;

class ReportsTest {
  private final Reports reports = new Reports(List.of("mate"), true, true);

  @Test
  void aReportArrivesWholeButForTheScansOfTeammates() {
    Turn sent = turn().addScan(new Scan("mate", 1, 2, 3, 4, 5));

    Report report = read("mate", reports.write(sent, 1.5)).get(0);

    assertThat(report.turn).usingRecursiveComparison().isEqualTo(turn());
    assertThat(report.sender).isEqualTo("mate");
    assertThat(report.firepower).isEqualTo(1.5);
    assertThat(report.sharesRadar).isTrue();
    assertThat(report.dodges).isTrue();
  }

  @Test
  void aRobotThatHasSeenNothingTakesNoShareAndADisabledOneDodgesNothing() {
    Turn blind = new Turn(50).setBody(100, 100, 0, 0, 120);
    assertThat(read("mate", reports.write(blind, 0)).get(0).sharesRadar).isFalse();

    Turn disabled = turn().setBody(100, 100, 0, 0, 0);
    assertThat(read("mate", reports.write(disabled, 0)).get(0).dodges).isFalse();
  }

  @Test
  void aCrowdThatDoesNotFitIsCutShort() {
    Turn sent = turn();
    for (int i = 0; i < 1000; i++) {
      sent.addScan(new Scan("a rather long name " + i, 1, 2, 3, 4, 5));
    }
    byte[] message = reports.write(sent, 0);

    assertThat(message.length).isLessThan(32_000);
    assertThat(read("mate", message).get(0).turn.scans()).hasSizeBetween(100, 999);
  }

  @Test
  void otherBytesAnotherSenderAndAnEarlierRoundsReportArePassedOver() {
    byte[] message = reports.write(turn(), 0);

    assertThat(read("mate", "attack".getBytes(UTF_8))).isEmpty();
    assertThat(read("mate", new byte[0])).isEmpty();
    assertThat(read("mate", Arrays.copyOf(message, message.length - 1))).isEmpty();
    assertThat(read("stranger", message)).isEmpty();
    assertThat(reports.read(new Turn(1).addMessage(new Message("mate", message)))).isEmpty();
  }

  @Test
  void noChangedByteThrows() {
    Random random = new Random(1);
    int refused = 0;
    for (int trial = 0; trial < 3000; trial++) {
      byte[] message = reports.write(turn(), 0);
      message[random.nextInt(message.length)] = (byte) random.nextInt();
      refused += 1 - read("mate", message).size();
    }
    assertThat(refused).isBetween(100, 2000);
  }

  private List<Report> read(String sender, byte[] bytes) {
    return reports.read(new Turn(51).addMessage(new Message(sender, bytes)));
  }

  private static Turn turn() {
    Turn turn = new Turn(50).setBody(100.1, 200.2, 1.3, -4, 77.7).setGun(2.2, 0.3).setRadar(5.5);
    for (BulletEvent.Kind kind : BulletEvent.Kind.values()) {
      turn.addBullet(new BulletEvent(kind, "énemy (2)", 10, 20, 0.5, 1.95));
    }
    return turn.addCollision("other").addScan(new Scan("énemy (2)", 300, 400, 0.1, 8, 12.34));
  }
}
