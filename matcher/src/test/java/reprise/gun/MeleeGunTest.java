package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static reprise.gun.Melee.ME;
import static reprise.gun.Melee.SIDE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Allocations;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.internal.Angles;

class MeleeGunTest {
  private static final double EAST = Math.PI / 2;

  private final MeleeGun gun = MeleeGun.builder().build();

  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void inABattleOfTwoItIsAPatternGun(int ticksPerAim) {
    PatternGun single = PatternGun.builder().build();
    MeleeGun melee = MeleeGun.builder().build();
    double heading = 0;
    for (Row row : Recording.read(Recording.FLOOD_MINI).subList(0, 4000)) {
      if (row.tick() == 1) {
        single.newRound(800, 600);
        melee.newRound(800, 600, 1);
      }
      if (row.tick() % 5 > 0) {
        row.scanWith(single);
        melee.scan(
            "it",
            row.tick(),
            row.myX(),
            row.myY(),
            row.x(),
            row.y(),
            row.heading(),
            row.velocity(),
            row.energy());
      }
      if (row.tick() % 14 == 1 && row.tick() > 1) {
        single.fired(2, heading);
        melee.fired(2, heading);
      }
      if (row.tick() == 300) {
        single.turnSkipped();
        melee.turnSkipped();
      }
      if (row.tick() % ticksPerAim == 0) {
        if (row.tick() % 100 < 50) {
          double heat = 0.1 * (14 - row.tick() % 14);
          single.gunHeat(heat, 0.1);
          melee.gunHeat(heat, 0.1);
        }
        Aim expected = single.aim(row.myX(), row.myY(), 2, row.tick() % 5 > 0 ? 1 : 2);
        heading = expected.heading() + 0.1;
        assertThat(melee.aim(row.tick(), row.myX(), row.myY(), 0, 2))
            .hasToString(expected.toString());
      }
    }
  }

  @Test
  void itPassesOverANearEnemyForOneThatItCanHit() {
    var robots =
        List.of(
            Melee.driver(500, 800, EAST, 3000, Melee.atRandom(1)),
            Melee.driver(420, 900, EAST, 3000, Melee.toAndFro(50)));
    MeleeGun atNearest = MeleeGun.builder().build();
    gun.newRound(SIDE, SIDE, 2);
    atNearest.newRound(SIDE, SIDE, 2);

    assertThat(Melee.hitRate(gun, robots, tick -> gun.aim(tick, ME, ME, 0, 3))).isGreaterThan(0.85);
    assertThat(gun.target()).isEqualTo("1");
    gun.aim(2928, ME, ME, 0, 3);
    assertThat(gun.explain(3).matches()).hasSize(3);
    gun.gunHeat(1.6, 0.01);
    gun.aim(2929, ME, ME, 0, 3);
    assertThat(gun.target()).as("the target that a hot gun points at").isEqualTo("1");
    assertThat(Melee.hitRate(atNearest, robots, tick -> atNearest.aimAt("0", tick, ME, ME, 3)))
        .isLessThan(0.6);
    assertThat(atNearest.target()).isEqualTo("0");
  }

  @Test
  void ofTwoLikeEnemiesItTakesTheOneThatItNeedNotTurnTo() {
    gun.newRound(SIDE, SIDE, 2);
    stand("north", 1, 500, 800);
    stand("south", 1, 500, 200);

    assertThat(gun.aim(1, ME, ME, 3, 2).heading()).isCloseTo(Math.PI, within(0.02));
    assertThat(Angles.relative(gun.aim(1, ME, ME, 0.2, 2).heading())).isCloseTo(0, within(0.02));
  }

  /** Its melees are long enough to push all else out of its log, and it moves otherwise in them. */
  @Test
  void anEnemysMeleesDoNotSpoilItsDuel() {
    MeleeGun small = MeleeGun.builder().capacity(30_000).build();
    var duel = List.of(Melee.driver(400, 850, EAST, 400, Melee.toAndFro(70)));
    var crowd =
        List.of(
            Melee.driver(400, 850, EAST, 6000, Melee.toAndFro(30)),
            Melee.driver(900, 100, 0, 6000, tick -> 0));
    double[] duels = new double[2];
    for (int round = 0; round < duels.length; round++) {
      small.newRound(SIDE, SIDE, 2);
      Melee.hitRate(small, crowd, tick -> small.aimAt("0", tick, ME, ME, 3));
      small.newRound(SIDE, SIDE, 2);
      small.died("1");
      duels[round] = Melee.hitRate(small, duel, tick -> small.aim(tick, ME, ME, 0, 3));
    }

    // The crowd's gun starts the first duel sure of itself, and wrong.
    assertThat(duels[0]).isBetween(0.25, 0.8);
    assertThat(duels[1]).isGreaterThan(0.8);
  }

  @Test
  void theDeadAreForgottenForTheRoundWhateverScansComeLate() {
    gun.newRound(SIDE, SIDE, 3);
    stand("near", 1, 500, 600);
    stand("far", 1, 500, 950);
    gun.died("near");
    stand("near", 2, 500, 600);

    gun.aim(2, ME, ME, 0, 2);
    assertThat(gun.target()).isEqualTo("far");
    assertThat(gun.aimAt("near", 2, ME, ME, 2).gun()).isEqualTo("none");
    assertThat(gun.target()).isNull();

    gun.newRound(SIDE, SIDE, 3);
    assertThat(gun.aim(1, ME, ME, 1, 2)).hasToString("Aim[heading=1.0, confidence=0.0, gun=none]");
    stand("near", 1, 500, 600);
    assertThat(gun.aimAt("near", 1, ME, ME, 2).confidence()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"600, false", "950, true"})
  void itHoldsFireOnlyForATeammateOnThisSideOfTheEnemy(double teammateY, boolean fires) {
    gun.newRound(SIDE, SIDE, 2, "friend");
    stand("friend", 1, 500, teammateY);
    stand("foe", 1, 500, 800);

    assertThat(gun.aim(1, ME, ME, 0, 2).confidence() > 0).isEqualTo(fires);
    assertThat(gun.target()).isEqualTo("foe");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSentrysDeathLeavesTheTeammateSafe(boolean scanned) {
    gun.newRound(SIDE, SIDE, 2, "friend");
    if (scanned) {
      stand("sentry", 1, 20, 20);
    }
    gun.died("sentry");
    gun.died("another sentry");
    stand("friend", 1, 500, 600);
    stand("foe", 1, 500, 800);

    assertThat(gun.aim(1, ME, ME, 0, 2).confidence()).isZero();
    gun.died("friend");
    assertThat(gun.aim(1, ME, ME, 0, 2).confidence()).isPositive();
  }

  /** The teammate covers the enemy, but not all of the thin edges of its gun's density. */
  @Test
  void aShotPastATeammateHitsOrHasNoConfidence() {
    gun.newRound(SIDE, SIDE, 2, "friend");
    int held = 0;
    for (int tick = 1; tick <= 400; tick++) {
      stand("friend", tick, 400 + tick / 2.0, 740);
      stand("foe", tick, 500, 800);
      Aim aim = gun.aim(tick, ME, ME, 0, 2);
      if (aim.confidence() == 0) {
        held++;
      } else {
        assertThat(Angles.relative(aim.heading())).isCloseTo(0, within(18.0 / 300));
      }
    }

    assertThat(held).isBetween(100, 200);
  }

  @Test
  void onlyAnAimThatIsToldOfAHotGunIsCheap() {
    gun.newRound(SIDE, SIDE, 2);
    for (int tick = 1; tick <= 200; tick++) {
      stand("a", tick, 500, 800);
      stand("b", tick, 500, 100);
      if (tick % 14 == 0) {
        gun.fired(2);
      }
      if (tick % 3 == 0) {
        gun.gunHeat(tick % 2 == 0 ? 1 : 0.2, 0.1);
      }
      assertThat(gun.aim(tick, ME, ME, 0, 2).gun().equals("head-on")).isEqualTo(tick % 6 == 0);
    }
  }

  @Test
  void aTeammatesLateScansChangeNoAim() {
    var robots =
        List.of(
            Melee.driver(400, 850, EAST, 600, Melee.toAndFro(46)),
            Melee.driver(200, 700, 0, 600, Melee.atRandom(2)));
    MeleeGun told = MeleeGun.builder().build();
    gun.newRound(SIDE, SIDE, 2);
    told.newRound(SIDE, SIDE, 2);
    for (int tick = 1; tick <= 600; tick++) {
      for (int robot = 0; robot < 2; robot++) {
        Melee.scan(gun, robot, robots.get(robot).get(tick - 1));
        Melee.scan(told, robot, robots.get(robot).get(tick - 1));
        Melee.scan(told, robot, robots.get(robot).get(Math.max(0, tick - 2 - tick % 3)));
      }
      assertThat(told.aim(tick, ME, ME, 0, 3)).hasToString(gun.aim(tick, ME, ME, 0, 3).toString());
      if (tick % 16 == 0) {
        gun.fired(3);
        told.fired(3);
      }
    }
  }

  @Test
  void onTankRoyaleHeadingsAreItsDirections() {
    MeleeGun royale = MeleeGun.builder().platform(Platform.TANK_ROYALE).build();
    royale.newRound(SIDE, SIDE, 2);
    royale.scan("north", 1, ME, ME, 500, 800, 0, 0, 100);
    royale.scan("west", 1, ME, ME, 200, 500, 0, 0, 100);

    assertThat(royale.aim(1, ME, ME, 80, 2).heading()).isCloseTo(90, within(1.0));
    assertThat(royale.aim(1, ME, ME, 190, 2).heading()).isCloseTo(180, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({
    "30000, 2",
    "30000, 40",
    "100000, 2",
    "100000, 9",
    "100000, 19",
    "100000, 500",
    "600000, 9"
  })
  void itTakesNoMoreMemoryThanOnePatternGun(int capacity, int enemies) {
    long single = Allocations.bytesOf(() -> PatternGun.builder().capacity(capacity).build());
    long melee =
        Allocations.bytesOf(
            () -> {
              MeleeGun built = MeleeGun.builder().capacity(capacity).build();
              for (int round = 0; round < 3; round++) {
                built.newRound(SIDE, SIDE, enemies);
                IntStream.range(1, enemies).forEach(robot -> built.died("dead " + robot));
                built.scan("duellist " + round, 1, ME, ME, 100, 100, 0, 0, 100);
              }
            });

    assertThat(melee).isBetween(single / 2, single);
  }

  @Test
  void twentyEnemiesShareOneBudgetAndAllocateNothing() {
    int budget = 40_000;
    MeleeGun thrifty = MeleeGun.builder().budget(budget).build();
    List<List<Row>> robots = new ArrayList<>();
    String[] names = new String[20];
    for (int robot = 0; robot < names.length; robot++) {
      names[robot] = "" + robot;
      robots.add(
          Melee.driver(100 + 40 * robot, 100 + 40 * robot, robot, 2000, Melee.atRandom(robot)));
    }
    int[] tick = {0};
    int[] most = {0};
    Runnable play =
        () -> {
          for (int last = tick[0] + 400; tick[0] < last; ) {
            int now = ++tick[0];
            for (int robot = now % 8; robot < names.length; robot += 8) {
              Row row = robots.get(robot).get(now - 1);
              thrifty.scan(
                  names[robot], now, ME, ME, row.x(), row.y(), row.heading(), row.velocity(), 100);
            }
            thrifty.gunHeat(0.1 * (13 - (now - 1) % 14), 0.1);
            thrifty.aim(now, ME, ME, 0, 2);
            most[0] = Math.max(most[0], thrifty.workSpent());
            if (now % 14 == 0) {
              thrifty.fired(2);
            }
          }
        };
    thrifty.newRound(SIDE, SIDE, names.length);

    assertThat(Allocations.bytesOf(play)).isZero();
    assertThat(most[0]).isBetween(budget / 2, budget);

    thrifty.turnSkipped();
    most[0] = 0;
    play.run();
    assertThat(most[0]).isLessThan(budget * 3 / 5);
  }

  @Test
  void badInputIsRefusedByItsNameAndChangesNothing() {
    assertThatIllegalStateException()
        .isThrownBy(() -> stand("a", 1, 100, 100))
        .withMessageContaining("newRound");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MeleeGun.builder().capacity(100))
        .withMessageContaining("capacity");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MeleeGun.builder().budget(100))
        .withMessageContaining("budget");
    gun.newRound(SIDE, SIDE, 2, (String[]) null);
    stand("a", 1, 100, 100);
    String before = gun.aim(1, ME, ME, 0, 2).toString();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> gun.newRound(SIDE, SIDE, 1, "b", "c"))
        .withMessageContaining("others");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stand("a", 2, Double.NaN, 100))
        .withMessageContaining("enemyX");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gun.aim(1, ME, ME, Double.NaN, 2))
        .withMessageContaining("gunHeading");
    assertThat(gun.aim(1, ME, ME, 0, 2)).hasToString(before);
  }

  @Test
  void whatItSavedOfAnEnemyHelpsInTheNextMelee() throws IOException {
    gun.newRound(SIDE, SIDE, 2);
    Melee.hitRate(gun, pair(1000), tick -> gun.aimAt("0", tick, ME, ME, 3));
    var file = new ByteArrayOutputStream();

    assertThat(gun.save("0", file, 400)).isEqualTo(file.size()).isLessThanOrEqualTo(400);
    assertThat(firstHitRate(file.toByteArray())).isGreaterThan(firstHitRate(null) + 0.2);
  }

  @Test
  void aMeleesFileOfVersionOneStillLoads() throws IOException {
    try (var in = getClass().getResourceAsStream("/saved/version-1-melee.gun")) {
      assertThat(firstHitRate(in.readAllBytes())).isGreaterThan(firstHitRate(null) + 0.2);
    }
  }

  @Test
  void aDuelsFileIsAPatternGunsAndNeitherKindLoadsAsTheOther() throws IOException {
    MeleeGun duel = MeleeGun.builder().build();
    duel.newRound(SIDE, SIDE, 1);
    duel.scan("a", 1, ME, ME, 100, 100, 0, 0, 100);
    gun.newRound(SIDE, SIDE, 2);
    stand("a", 1, 100, 100);
    var ofDuel = new ByteArrayOutputStream();
    var ofMelee = new ByteArrayOutputStream();
    duel.save("a", ofDuel, 100);
    gun.save("a", ofMelee, 100);

    assertThatIOException()
        .isThrownBy(() -> gun.load("a", read(ofDuel)))
        .withMessageContaining("is of a duel");
    assertThatIOException()
        .isThrownBy(() -> duel.load("a", read(ofMelee)))
        .withMessageContaining("is of a melee");
    assertThatIOException()
        .isThrownBy(() -> PatternGun.builder().build().load(read(ofMelee)))
        .withMessageContaining("is of a melee");
    for (int length = 1; length < ofMelee.size(); length++) {
      var cut = new ByteArrayInputStream(ofMelee.toByteArray(), 0, length);
      assertThatIOException()
          .isThrownBy(() -> gun.load("a", cut))
          .withMessageContaining("cut short");
    }
    assertThatIOException()
        .isThrownBy(() -> gun.load("a", InputStream.nullInputStream()))
        .withMessageContaining("empty");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gun.load("b", read(ofMelee)))
        .withMessageContaining("named b");
    gun.load("a", read(ofMelee));
    duel.load("a", read(ofDuel));
    PatternGun.builder().build().load(read(ofDuel));
  }

  private static InputStream read(ByteArrayOutputStream file) {
    return new ByteArrayInputStream(file.toByteArray());
  }

  private static List<List<Row>> pair(int ticks) {
    return List.of(
        Melee.driver(400, 850, EAST, ticks, Melee.toAndFro(70)),
        Melee.driver(900, 100, 0, ticks, tick -> 0));
  }

  /** What a new gun hits in its first few shots, after it has loaded a file or none. */
  private static double firstHitRate(byte[] file) throws IOException {
    MeleeGun fresh = MeleeGun.builder().build();
    fresh.newRound(SIDE, SIDE, 2);
    Melee.scan(fresh, 0, pair(1).get(0).get(0));
    if (file != null) {
      fresh.load("0", new ByteArrayInputStream(file));
    }
    return Melee.hitRate(fresh, pair(200), tick -> fresh.aimAt("0", tick, ME, ME, 3));
  }

  private void stand(String name, long tick, double x, double y) {
    gun.scan(name, tick, ME, ME, x, y, 0, 0, 100);
  }
}
