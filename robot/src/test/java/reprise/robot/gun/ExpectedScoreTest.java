package reprise.robot.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class ExpectedScoreTest {
  private final World world = Worlds.of(100, 300, 550, 300);
  private final Enemy enemy = world.enemy(0);

  @Test
  void firesHardAtAnEasyTargetAndSavesEnergyAgainstAnEqual() {
    world.energy = 50;
    enemy.energy = 50;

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
    world.energy = 0.5;
    enemy.energy = 0.45;
    assertThat(Firepower.inDuel(world, enemy, after(11, 11))).isZero();

    enemy.energy = 0.1;
    assertThat(Firepower.inDuel(world, enemy, after(11, 11))).isEqualTo(0.1);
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

  private static boolean paints(ExpectedScore score) {
    var image = new BufferedImage(200, 20, BufferedImage.TYPE_INT_ARGB);
    score.paint(image.createGraphics());
    return Arrays.stream(image.getRGB(0, 0, 200, 20, null, 0, 200)).anyMatch(pixel -> pixel != 0);
  }

  /** A battle in which each side has hit with one shot in so many. */
  private ExpectedScore after(int ourShotsPerHit, int theirShotsPerHit) {
    var score = new ExpectedScore();
    score.newRound(world);
    for (int shot = 1; shot <= 600; shot++) {
      world.onFired(0, 2);
      enemy.onFired(2, 0);
      world.hitsDealt += shot % ourShotsPerHit == 0 ? 1 : 0;
      world.hitsTaken += shot % theirShotsPerHit == 0 ? 1 : 0;
      score.watch(world, false);
    }
    return score;
  }
}
