package reprise.tactics.internal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Scan;
import reprise.turn.Turn;

/** The world of a robot whose teammate reports. */
class TeamTest {
  private static final String ENEMY = Scene.name(0);

  private final Scene scene = new Scene(Scene.round().setOthers(2, "mate"), 100, 100, 500, 300);
  private final World world = scene.world;

  @Test
  void aTeammatesHitIsNoShotThoughOurScanShowsItFirst() {
    watchUntil(40);
    scene.scan(0, 500, 300, 0, 0, 98).report("mate", mate(), 0).play();
    assertThat(world.enemy(0).firedPower()).isZero();

    Turn hit = mate().addBullet(new BulletEvent(Kind.OURS_HIT_ROBOT, ENEMY, 500, 300, 0, 0.5));
    scene.scan(0, 500, 300, 0, 0, 98).report("mate", hit, 0).play();

    assertThat(world.enemy(0).energy()).isEqualTo(98);
    assertThat(world.enemy(0).firedPower()).isZero();
  }

  @Test
  void aShotThatOnlyTheTeammateSawIsKnownToTheTickThoughItsShooterHitThatTeammate() {
    watchUntil(40);
    scene.report("mate", mate(), 0).play();
    Turn seen =
        mate()
            .addScan(new Scan(ENEMY, 500, 300, 0, 0, 100 + 3 - 1.7))
            .addBullet(new BulletEvent(Kind.THEIRS_HIT_US, ENEMY, 700, 100, 2, 1));

    scene.report("mate", seen, 0).play();

    assertThat(world.enemy(0).firedPower()).isCloseTo(1.7, within(1e-9));
    assertThat(world.enemy(0).firedTick()).isEqualTo(40);
    assertThat(world.hitsTaken()).isZero();
    assertThat(world.foundBullets())
        .extracting(BulletEvent::kind)
        .containsExactly(Kind.THEIRS_HIT_BULLET);
  }

  @Test
  void oneEnemyIsAMeleeUntilTheTeammateDiesOrFallsSilent() {
    assertThat(world.isMelee()).isFalse();
    watchUntil(5);
    assertThat(world.isMelee()).isTrue();
    assertThat(world.duellist()).isNull();
    assertThat(world.teammate(0).body.x()).isEqualTo(700);

    scene.scan(0, 500, 300, 0, 0, 100).playAt(12);

    assertThat(world.duellist().tick()).isEqualTo(12);
  }

  @Test
  void aReportThatTheGameRepeatsCountsOnce() {
    watchUntil(40);
    scene.report("mate", mate(), 0).play();
    Turn hit = mate().addBullet(new BulletEvent(Kind.OURS_HIT_ROBOT, ENEMY, 500, 300, 0, 1));
    for (int repeat = 0; repeat < 3; repeat++) {
      scene.report("mate", hit, 2).play();
    }

    assertThat(world.enemy(0).energy()).isEqualTo(96);
    assertThat(world.team.members().get(0).bullets.fired()).isEqualTo(1);
  }

  @Test
  void noScanIsNewTwiceAsATeammateStartsToReport() {
    scene.scan(0, 500, 300, 0, 0, 100).play();
    assertThat(world.isJustScanned(world.enemy(0))).isTrue();

    watchUntil(2);

    assertThat(world.isJustScanned(world.enemy(0))).isFalse();
  }

  @Test
  void aLateScanBringsNoEnemyBackToLife() {
    watchUntil(5);
    scene.kill(0).report("mate", mate(), 0).play();

    scene.report("mate", mate().addScan(new Scan(ENEMY, 500, 300, 0, 0, 0)), 0).play();

    assertThat(world.enemyCount()).isZero();
  }

  private void watchUntil(int tick) {
    while (world.tick() < tick) {
      scene.scan(0, 500, 300, 0, 0, 100).report("mate", mate(), 0).play();
    }
  }

  private Turn mate() {
    return new Turn(world.tick()).setBody(700, 100, 0, 0, 100);
  }
}
