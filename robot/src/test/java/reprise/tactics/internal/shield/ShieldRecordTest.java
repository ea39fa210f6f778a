package reprise.tactics.internal.shield;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.tactics.internal.notes.Notes;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.turn.BulletEvent.Kind;

class ShieldRecordTest {
  private ShieldRecord record = new ShieldRecord();
  private Scene scene;
  private int round;

  ShieldRecordTest() {
    nextRound();
  }

  @Test
  void theTrialEndsAtASecondSurpriseForGood() {
    record.onHit(4, false);
    assertThat(record.pays()).isTrue();
    record.onHit(4, false);
    assertThat(record.pays()).isFalse();

    win(10, 10);
    assertThat(record.pays()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, true, false",
    "true, false, false, true",
    "false, true, true, true",
    "false, true, false, false"
  })
  void twoRoundsGivenUpEndTheShieldUnlessTheyWereBadLuck(
      boolean startedNear, boolean held, boolean passedBy, boolean pays) {
    record.hasHeld = held;
    record.onStart(startedNear);
    record.onRetreat(true, passedBy);
    win(0, 0);
    assertThat(record.pays()).isTrue();

    record.onStart(startedNear);
    record.onRetreat(true, passedBy);

    assertThat(record.pays()).isEqualTo(pays);
  }

  @Test
  void aGunThatIsForetoldOnlyAtTimesEndsTheShieldForGood() {
    prove();
    for (int hit = 0; hit < 4; hit++) {
      assertThat(record.pays()).isTrue();
      prove();
      record.onHit(16, false);
    }
    assertThat(record.pays()).isFalse();

    win(6, 6);
    win(6, 6);
    assertThat(record.pays()).isFalse();
  }

  @Test
  void aShieldThatWorksOutlivesARareHit() {
    prove();
    while (round < 35) {
      win(0, round % 8 == 0 ? 1 : 0);
      assertThat(record.pays()).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"0, false", "4, true"})
  void aShieldThatLeaksGivesWayAndComesBackIfTheOpenIsWorse(int hitsInTheOpen, boolean back) {
    prove();
    while (record.pays() && round < 10) {
      win(0, 1);
    }
    assertThat(round).isBetween(3, 8);

    win(6, hitsInTheOpen);

    assertThat(record.pays()).isEqualTo(back);
  }

  @Test
  void roundsThatWereGivenUpAndCostNothingShowThatTheOpenPaysMore() {
    prove();
    win(0, 0);
    win(0, 1);
    assertThat(record.pays()).isTrue();
    for (int given = 0; given < 4; given++) {
      record.onStart(true);
      win(6, 0);
    }

    assertThat(record.pays()).isFalse();
  }

  /** The enemy takes so many hits of 16 in the open. A strong one is worth a second trial. */
  @ParameterizedTest
  @CsvSource({"0, 1", "1, 2"})
  void aFailedTrialIsRepeatedInLaterBattlesOnlyWhileItMayPay(int hits, int trials) {
    int tried = 0;
    for (int battle = 0; battle < 5; battle++) {
      if (record.pays()) {
        tried++;
        record.fail();
      }
      while (round < 35) {
        win(6, hits);
      }
      nextBattle(record.notes());
    }
    assertThat(tried).isEqualTo(trials);
  }

  @Test
  void theNextBattleStartsWithTheGuessThatWasRight() {
    ForetoldShot shot = new ForetoldShot();
    shot.power = 2;
    for (int seen = 0; seen < 5; seen++) {
      shot.distance = 300 + 20 * seen;
      shot.power = 1 + 0.3 * seen;
      shot.sightsRadians[3] = 0.1 * seen + 1;
      record.reader.learn(shot, shot.sightsRadians[3] + 0.02, false);
    }
    prove();
    win(0, 0);

    nextBattle(record.notes());

    assertThat(record.pays()).isTrue();
    assertThat(record.reader.headingRadians(shot)).isBetween(1.419999, 1.420001);
  }

  private void prove() {
    for (int shot = 0; shot < 5; shot++) {
      record.onInterception();
    }
  }

  /** Wins the round, with so many hits of 16 dealt and taken. */
  private void win(int dealt, int taken) {
    Bullet bullet = new Bullet();
    bullet.set(0, 500, 100, 0, 3);
    for (int hit = 0; hit < dealt + taken; hit++) {
      scene.end(hit < dealt ? Kind.OURS_HIT_ROBOT : Kind.THEIRS_HIT_US, 0, bullet, 1);
    }
    scene.kill(0).play();
    nextRound();
  }

  private void nextBattle(Notes notes) {
    record = new ShieldRecord();
    record.recall(notes);
    round = 0;
    nextRound();
  }

  private void nextRound() {
    scene = new Scene(Scene.round().setNumber(round++, 35), 100, 100, 500, 100);
    record.onRound(scene.world);
    record.meet(Scene.name(0), scene.world);
  }
}
