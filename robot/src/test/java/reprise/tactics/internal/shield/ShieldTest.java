package reprise.tactics.internal.shield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static reprise.tactics.internal.world.Scene.step;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.physics.Body;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Orders;

class ShieldTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0",
    "1, 0, 0",
    "2, 0.01, 0",
    "3, 0, 0",
    "5, 0, 0",
    "7, 0, 0",
    "8, 0, 0",
    "0, 0, -0.03"
  })
  void foretellsAGunAfterTwoBullets(int sight, double angle, double guessFactor) {
    var reader = new GunReader();
    for (int seen = 0; seen < 6; seen++) {
      ForetoldShot shot = shot();
      double heading =
          shot.sightsRadians[sight] + angle + guessFactor * Math.asin(8 / shot.speed());
      if (seen >= 2) {
        assertThat(reader.headingRadians(shot)).isCloseTo(heading, within(1e-9));
      }
      reader.learn(shot, heading, true);
    }
  }

  @ParameterizedTest
  @CsvSource({"0", "0.02"})
  void oneStrayShotChangesNothing(double angle) {
    var reader = new GunReader();
    for (int seen = 0; seen < 6; seen++) {
      ForetoldShot shot = shot();
      reader.learn(shot, shot.sightsRadians[0] + angle + (seen == 5 ? 0.03 : 0), true);
    }
    ForetoldShot next = shot();

    assertThat(reader.headingRadians(next)).isCloseTo(next.sightsRadians[0] + angle, within(1e-9));
  }

  @Test
  void anInterceptionCrossesTheBulletInOneTurnEvenIfItsHeadingIsALittleOff() {
    for (int trial = 0; trial < 300; trial++) {
      ForetoldShot shot = shot();
      var plan = new Interception();
      plan.plan(shot, shot.sightsRadians[4], 100.7, 100.6, shot.tick + 2, true, 0.7 * shot.power);
      var ours = new Bullet();
      ours.set(plan.tick, 100.7, 100.6, plan.headingRadians, plan.power);
      var theirs = new Bullet();
      theirs.set(shot.tick, shot.x, shot.y, shot.sightsRadians[4] + 1e-5, shot.power);

      long tick = plan.meetTick - 1;
      assertThat(step(ours, tick).intersectsLine(step(theirs, tick))).isTrue();
    }
  }

  @Test
  void missesLeadThroughEverySightWithNoBulletSeen() {
    var reader = new GunReader();
    ForetoldShot shot = shot();
    for (double sight : shot.sightsRadians) {
      shot.triedRadians = reader.headingRadians(shot);
      assertThat(shot.triedRadians).isEqualTo(sight);
      reader.doubt(shot);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 6, 0", "0.02, 2, -0.02", "0.02, 6, 0.02"})
  void aMissTurnsOnlyANewOffsetRound(double angle, int shots, double next) {
    var reader = new GunReader();
    for (int seen = 0; seen < shots; seen++) {
      ForetoldShot shot = shot();
      reader.learn(shot, shot.sightsRadians[1] + angle, false);
    }
    ForetoldShot shot = shot();
    shot.triedRadians = reader.headingRadians(shot);

    reader.doubt(shot);

    assertThat(reader.headingRadians(shot)).isCloseTo(shot.sightsRadians[1] + next, within(1e-9));
  }

  @Test
  void remembersASightThroughManyShotsOnWhichAllAgree() {
    var reader = new GunReader();
    for (int seen = 0; seen < 220; seen++) {
      ForetoldShot shot = shot();
      if (seen >= 20) {
        Arrays.fill(shot.sightsRadians, 1);
      }
      reader.learn(shot, shot.sightsRadians[3], false);
    }
    ForetoldShot next = shot();

    assertThat(reader.headingRadians(next)).isCloseTo(next.sightsRadians[3], within(1e-9));
  }

  @Test
  void aWildShotThatMeetsOursByLuckIsNoOffset() {
    var reader = new GunReader();
    ForetoldShot wild = shot();
    reader.learn(wild, wild.sightsRadians[0] + 0.3, false);
    ForetoldShot next = shot();

    assertThat(reader.headingRadians(next)).isCloseTo(next.sightsRadians[0], within(0.1));
  }

  @Test
  void stepsAsideOnlyFromABulletsLineAndFurtherForARoughGun() {
    var me = new Body();
    me.place(100.3, 100.6, Math.PI / 2, 0);
    ForetoldShot shot = shot();
    double atUs = shot.sightsRadians[4];

    assertThat(Sidestep.of(me, shot, atUs + 0.005, 1e-5)).isZero();
    assertThat(Math.abs(Sidestep.of(me, shot, atUs, 0))).isBetween(1e-3, 0.01);
    assertThat(Math.abs(Sidestep.of(me, shot, atUs, 1e-4))).isCloseTo(0.4, within(1e-6));
  }

  @Test
  void aShotWaitsAgainOnceOurBulletShouldHaveMetIt() {
    var volley = new ForetoldShots();
    ForetoldShot first = volley.add();
    first.flying = true;
    first.meetTick = 70;
    ForetoldShot second = volley.add();
    second.flying = true;

    assertThat(volley.waiting(69)).isSameAs(second);
    assertThat(volley.waiting(70)).isSameAs(first);
  }

  @ParameterizedTest
  @CsvSource({"90, 5, false", "90, 25, false", "130, 5, true"})
  void leavesARoundThatStartsNearToTheSurfing(double gap, int tick, boolean stands) {
    Scene scene = Scene.of(100, 100, 100 + gap, 100);
    var shield = new Shield(scene.world, new ShieldRecord());
    scene.scan(0, 100 + gap, 100, 0, 0, 100).playAt(tick);

    shield.watch();

    assertThat(shield.isRaised()).isEqualTo(stands);
  }

  @Test
  void isNotRaisedAgainstGunsThatCoolFast() {
    World world = Scene.of(100, 100, 500, 100).world;
    assertThat(new Shield(world, new ShieldRecord()).isRaised()).isTrue();

    world = new Scene(Scene.round().setCoolingRate(0.7), 100, 100, 500, 100).world;
    assertThat(new Shield(world, new ShieldRecord()).isRaised()).isFalse();
  }

  @Test
  void aBulletWhoseShotWasNotSeenTeachesNothing() {
    Scene scene = Scene.of(100, 100, 500, 100);
    var record = new ShieldRecord();
    var shield = new Shield(scene.world, record);
    for (int tick = 1; tick <= 33; tick++) {
      scene.scan(0, 500, 100, 0, 0, tick <= 30 ? 100 : 98).play();
      shield.watch();
    }
    var unseen = new Bullet();
    unseen.set(6, 500, 100, 1.5 * Math.PI + 0.03, 2);
    for (int hit = 0; hit < 2; hit++) {
      scene.end(Kind.THEIRS_HIT_US, 0, unseen, 34).scan(0, 500, 100, 0, 0, 104 + 6 * hit).play();
      shield.watch();
    }

    ForetoldShot next = shot();
    assertThat(record.reader.headingRadians(next)).isEqualTo(next.sightsRadians[0]);
    assertThat(record.pays()).isTrue();
  }

  @Test
  void givesUpWhenTheRobotsOwnCodeDrivesOff() {
    Scene scene = Scene.of(100, 100, 500, 100);
    var shield = new Shield(scene.world, new ShieldRecord());
    shield.act(new Orders());
    scene.world.me.step(8, 0);
    scene.scan(0, 500, 100, 0, 0, 100).play();
    shield.watch();

    assertThat(shield.isRaised()).isFalse();
  }

  /** From an enemy that moves and turns, north of us. */
  private ForetoldShot shot() {
    var me = new Body();
    me.place(100.3, 100.6, 0, 0);
    var before = new Body();
    before.setField(800, 600);
    before.place(
        random.nextDouble(50, 150), random.nextDouble(300, 550), random.nextDouble(1, 2), 3);
    var aimed = new Body();
    aimed.copyFrom(before);
    aimed.step(4, random.nextDouble(-0.1, 0.1));
    var fired = new Body();
    fired.copyFrom(aimed);
    fired.step(random.nextDouble(2, 5), random.nextDouble(-0.1, 0.1));
    var shot = new ForetoldShot();
    shot.foretell("", 50, before, aimed, fired, me, random.nextDouble(1, 3));
    return shot;
  }
}
