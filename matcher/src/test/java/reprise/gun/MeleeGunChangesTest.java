package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static reprise.gun.Melee.ME;
import static reprise.gun.Melee.SIDE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Recording.Row;

/** Enemies come and go, and outnumber the guns. The least capacity has room for six. */
class MeleeGunChangesTest {
  private static final int MORE_THAN_FIT = 9;
  private static final int FLIGHT = 80;

  /** Only a gun that has seen it turn back hits it. A new gun misses half of a short round. */
  private static final List<Row> SHUTTLE =
      Melee.driver(400, 850, Math.PI / 2, 1200, Melee.toAndFro(70));

  private static final int LONG = 800;
  private static final int SHORT = 120;

  private final MeleeGun gun = MeleeGun.builder().capacity(30_000).build();

  @Test
  void aNewGunMissesMuchOfAShortRound() {
    assertThat(play("a", 1, SHORT)).isLessThan(0.6);
    assertThat(play("b", 3, SHORT)).isLessThan(0.6);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aNewNameTakesTheGunOfOneThatHasGoneWhichLosesNothing(int others) {
    assertThat(play("a", others, LONG)).isGreaterThan(0.75);
    assertThat(play("b", others, LONG)).isGreaterThan(0.75);
    assertThat(play("a", others, SHORT)).isGreaterThan(0.8);
  }

  @ParameterizedTest
  @CsvSource({"3, 4", "4, 3", "6, 2", "1, 3", "3, 1", "2, 9"})
  void aRoundOfAnotherSizeKeepsWhatWasLearned(int first, int second) {
    play("a", first, LONG);

    assertThat(play("a", second, SHORT)).isGreaterThan(0.8);
    assertThat(play("a", first, SHORT)).isGreaterThan(0.8);
  }

  @Test
  void aDuelAfterAMeleeSavesAPatternGunsFile() throws IOException {
    play("a", 3, LONG);
    gun.newRound(SIDE, SIDE, 1);
    byte[] file = saved(gun, "a");

    assertThat(file).hasSizeGreaterThan(40);
    PatternGun.builder().capacity(100).build().load(new ByteArrayInputStream(file));
  }

  @Test
  void anEnemyWithNoGunIsLed() {
    List<Row> rows = Melee.driver(100, 850, Math.PI / 2, 100, tick -> 8);
    gun.newRound(SIDE, SIDE, MORE_THAN_FIT);
    for (Row row : rows.subList(0, 20)) {
      scan("a", MORE_THAN_FIT, row);
    }
    Aim aim = gun.aimAt("a", 20, ME, ME, 3);

    assertThat(aim.gun()).isEqualTo("circular");
    assertThat(Range.hits(rows.subList(20, 100), aim.heading())).isTrue();
  }

  @Test
  void anEnemyThatIsShotAtGetsAGun() {
    assertThat(play("a", MORE_THAN_FIT, LONG)).isGreaterThan(0.7);
    assertThat(play("a", MORE_THAN_FIT, SHORT)).isGreaterThan(0.8);
  }

  @Test
  void anEnemyWithNoGunLoadsAndSavesAndItsGunKnowsTheFile() throws IOException {
    byte[] file = fileOfAVeteran();
    gun.newRound(SIDE, SIDE, MORE_THAN_FIT);
    scan("a", MORE_THAN_FIT, SHUTTLE.get(0));
    var in = new ByteArrayInputStream(file);

    assertThatIOException()
        .isThrownBy(() -> gun.load("a", new ByteArrayInputStream(file, 0, 20)))
        .withMessageContaining("cut short");
    gun.load("a", in);
    assertThat(in.available()).isZero();
    assertThat(saved(gun, "a")).hasSizeGreaterThan(file.length * 3 / 4);
    assertThatIllegalStateException()
        .isThrownBy(() -> gun.load("a", new ByteArrayInputStream(file)));
    gun.aimAt("a", 1, ME, ME, 3);
    gun.fired(3);
    assertThat(play("a", MORE_THAN_FIT, SHORT)).isGreaterThan(0.8);
  }

  @Test
  void aFileAddsToWhatAnEarlierGunHadLearned() throws IOException {
    gun.newRound(SIDE, SIDE, 2);
    for (Row row : Melee.driver(100, 100, 0, 300, Melee.atRandom(1))) {
      scan("a", 2, row);
    }
    int own = saved(gun, "a").length;
    gun.newRound(SIDE, SIDE, 3);
    scan("a", 3, SHUTTLE.get(0));
    gun.load("a", new ByteArrayInputStream(fileOfAVeteran()));

    assertThat(gun.aimAt("a", 1, ME, ME, 3).confidence()).isPositive();
    assertThat(saved(gun, "a")).hasSizeGreaterThan(own);
    assertThat(play("a", 3, SHORT)).isGreaterThan(0.8);
  }

  /** The stranger is not counted, as a sentry is not, and is scanned before the enemy. */
  @Test
  void aScannedSentryDoesNotKeepTheGunOfADuel() {
    for (int round = 0; round < 3; round++) {
      gun.newRound(SIDE, SIDE, 1);
      gun.scan("sentry", 0, ME, ME, 20, 20, 0, 0, 500);
      assertThat(shoot(gun, "a", 1, round == 0 ? LONG : SHORT)).isGreaterThan(0.7);
    }
  }

  private byte[] fileOfAVeteran() throws IOException {
    MeleeGun veteran = MeleeGun.builder().capacity(30_000).build();
    veteran.newRound(SIDE, SIDE, 2);
    shoot(veteran, "a", 2, LONG);
    return saved(veteran, "a");
  }

  private static byte[] saved(MeleeGun gun, String name) throws IOException {
    var out = new ByteArrayOutputStream();
    gun.save(name, out, 5000);
    return out.toByteArray();
  }

  private double play(String name, int others, int ticks) {
    gun.newRound(SIDE, SIDE, others);
    return shoot(gun, name, others, ticks);
  }

  /** Returns the share of the shots at the shuttle that hit. */
  private static double shoot(MeleeGun gun, String name, int others, int ticks) {
    int shots = 0;
    int hits = 0;
    for (int tick = 1; tick <= ticks; tick++) {
      scan(gun, name, others, SHUTTLE.get(tick - 1));
      if (tick >= 30 && tick % 10 == 0) {
        double heading = gun.aimAt(name, tick, ME, ME, 3).heading();
        gun.fired(3);
        shots++;
        hits += Range.hits(SHUTTLE.subList(tick, tick + FLIGHT), heading) ? 1 : 0;
      }
    }
    return (double) hits / shots;
  }

  private void scan(String name, int others, Row row) {
    scan(gun, name, others, row);
  }

  /** The others stand along the bottom wall, and are scanned first. */
  private static void scan(MeleeGun gun, String name, int others, Row row) {
    for (int other = 1; other < others; other++) {
      gun.scan(name + other, row.tick(), ME, ME, 100 * other, 50, 0, 0, 100);
    }
    gun.scan(name, row.tick(), ME, ME, row.x(), row.y(), row.heading(), row.velocity(), 100);
  }
}
