package reprise.tactics.internal.firepower;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.Sketch;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;

class ExpectedScoreTest {
  private final Scene scene = Scene.of(100, 300, 550, 300);
  private final World world = scene.world;
  private final Enemy enemy = world.enemy(0);
  private double enemyEnergy = 100;

  @Test
  void firesHardAtAnEasyTargetAndSavesEnergyAgainstAnEqual() {

    scene.energy = 50;
    enemyEnergy = 50;

    assertThat(after(2, 100).bestPower(world, enemy)).isGreaterThan(2);
    assertThat(after(11, 11).bestPower(world, enemy)).isLessThan(1);
  }

  @Test
  void firesHarderAtPointBlankRange() {
    ExpectedScore score = after(11, 11);
    double far = score.bestPower(world, enemy);
    enemy.body.place(150, 300, 0, 0);

    assertThat(score.bestPower(world, enemy)).isGreaterThan(far);
  }

  @Test
  void holdsAShotThatWouldCostTheLastLead() {
    scene.energy = 0.5;
    enemyEnergy = 0.45;
    assertThat(duelPower(after(11, 11))).isZero();

    enemyEnergy = 0.1;
    assertThat(duelPower(after(11, 11))).isEqualTo(0.1);
  }

  @Test
  void paintsNoChanceUntilThisRoundHasOne() {
    ExpectedScore score = after(11, 11);
    assertThat(paints(score)).isFalse();

    score.bestPower(world, enemy);
    assertThat(paints(score)).isTrue();

    score.newRound(world);
    assertThat(paints(score)).isFalse();
  }

  @Test
  void whatOneEnemyTaughtIsNotUsedAgainstTheNext() {
    ExpectedScore score = after(11, 11);
    double learned = score.bestPower(world, enemy);
    Scene next = new Scene(Scene.round(), 100, 300);
    World other = next.scan(1, 550, 300, 0, 0, 100).play();

    assertThat(score.bestPower(other, other.enemy(0)))
        .isEqualTo(new ExpectedScore().bestPower(other, other.enemy(0)))
        .isGreaterThan(learned);
  }

  private double duelPower(ExpectedScore score) {
    return PowerChoice.inDuel(world, enemy, score);
  }

  private static boolean paints(ExpectedScore score) {
    var sketch = new Sketch();
    score.paint(sketch);
    return !sketch.marks.isEmpty();
  }

  /** The next round of a battle in which each side has hit with one shot in so many. */
  private ExpectedScore after(int ourShotsPerHit, int theirShotsPerHit) {
    var score = new ExpectedScore();
    Scene before = Scene.of(100, 300, 550, 300);
    score.newRound(before.world);
    var bullet = new Bullet();
    bullet.set(0, 0, 0, 0, 1e-9);
    for (int shot = 1; shot <= 600; shot++) {
      if (shot % ourShotsPerHit == 0) {
        before.end(Kind.OURS_HIT_ROBOT, 0, bullet, 0);
      }
      if (shot % theirShotsPerHit == 0) {
        before.end(Kind.THEIRS_HIT_US, 0, bullet, 0);
      }
      before.scan(0, 550, 300, 0, 0, 100).play().onFired(2);
      before.world.enemy(0).onFired(2, 0);
      score.watch(before.world, false);
    }
    scene.scan(0, 550, 300, 0, 0, enemyEnergy).playAt(world.tick() + 100);
    return score;
  }
}
