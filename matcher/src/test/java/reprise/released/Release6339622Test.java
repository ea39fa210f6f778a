package reprise.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static reprise.released.Release87775d6Test.hits;
import static reprise.released.Release87775d6Test.scan;
import static reprise.released.Release87775d6Test.x;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.gun.Aim;
import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import reprise.match.KnnIndex;
import reprise.match.Neighbours;
import reprise.physics.Body;
import reprise.physics.Wave;

/**
 * A client of the release of commit 6339622. It uses only what that release's manual shows, and
 * expects what the manual promises. It passes on that release, so do not adapt it to a later one.
 */
class Release6339622Test {
  @Test
  void aGunThatLoadsHitsFromItsFirstShot() throws IOException {
    PatternGun veteran = PatternGun.builder().wholeAims().build();
    veteran.newRound(800, 600);
    for (long tick = 1; tick <= 1000; tick++) {
      scan(veteran, tick);
    }
    var saved = new ByteArrayOutputStream();
    assertThat(veteran.save(saved, 5000)).isEqualTo(saved.size()).isLessThanOrEqualTo(5000);

    PatternGun gun = PatternGun.builder().build();
    gun.load(new ByteArrayInputStream(saved.toByteArray()));
    gun.newRound(800, 600);
    for (long tick = 1; tick <= 45; tick++) {
      scan(gun, tick);
    }
    Aim aim = gun.aim(400, 100, 2);

    assertThat(hits(45, aim.heading())).isTrue();
    assertThat(aim.chanceAt(aim.heading() + 1)).isLessThan(aim.confidence());
  }

  @Test
  void aMeleeGunLeadsTheEnemyThatLives() {
    MeleeGun gun = MeleeGun.builder().build();
    gun.newRound(800, 600, 3);
    gun.scan("dead", 1, 400, 100, 450, 100, 0, 0, 100);
    gun.died("dead");
    List<Boolean> shots = new ArrayList<>();
    double heading = 0;
    for (long tick = 2; tick <= 1500; tick++) {
      gun.scan("near", tick, 400, 100, x(tick), 400, Math.PI / 2, x(tick) - x(tick - 1), 100);
      if (tick % 14 == 0) {
        gun.fired(2);
        shots.add(hits(tick - 1, heading));
      }
      heading = gun.aim(tick, 400, 100, heading, 2).heading();
    }

    assertThat(gun.target()).isEqualTo("near");
    assertThat(shots.subList(50, shots.size())).containsOnly(true);
  }

  @Test
  void anIndexClampsAFeatureAndRanksByWeightedDistance() {
    KnnIndex index =
        KnnIndex.builder().feature("distance", 0, 800, 2).feature("speed", 0, 8, 3).build();
    index.add(new double[] {900, 8}, 1);
    index.add(new double[] {0, 8}, 2);
    index.add(new double[] {0, 0}, 3);
    var nearest = new Neighbours(2);
    index.find(new double[] {0, 8}, nearest);

    assertThat(nearest.value(0)).isEqualTo(2);
    assertThat(nearest.value(1)).isEqualTo(1);
    assertThat(nearest.distance(1)).isCloseTo(2, within(0.3));
  }

  @Test
  void aWaveFindsTheGuessFactorOfARobotThatRuns() {
    var body = new Body();
    body.setField(800, 600);
    body.place(300, 400, Math.PI / 2, 8);
    var wave = new Wave();
    wave.start(300, 100, 2, 0, body);
    for (int moves = 0; !wave.sweep(body, moves); moves++) {
      body.step(8, 0);
    }

    assertThat(wave.guessFactor(1)).isCloseTo(1, within(0.1));
  }
}
