package reprise.tactics.internal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.gun.Platform;
import reprise.turn.Round;

class RulesTest {
  /** Each is a crash that Tank Royale's server played, with the two speeds seen before it. */
  @ParameterizedTest
  @CsvSource({"1, 2, 0.5, 0", "-1, -2, 2, 1.5", "4, 4, 4, 3", "-5.5, -5.5, 2.75, 1"})
  void aBotMeetsAWallAtItsPace(double first, double second, double drop, double power) {
    Scene scene = new Scene(new Round(Platform.TANK_ROYALE, 800, 600), 100, 100, 400, 300);
    scene.scan(0, 26, 300, 0, first, 100).playAt(40);
    scene.scan(0, 20, 300, 0, second, 100).play();
    scene.scan(0, 18, 300, 0, 0, 100 - drop).play();

    assertThat(scene.world.enemy(0).firedPower()).isCloseTo(power, within(1e-9));
  }
}
