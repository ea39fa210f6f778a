package reprise.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

class PaintTest {
  @Test
  void paintsTheShieldAroundTheRobot() {
    Pilot pilot = Pilot.builder().shield().build();
    pilot.newRound(new Round(Platform.CLASSIC, 800, 600));
    pilot.play(
        new Turn(1)
            .setBody(100, 200, 0, 0, 100)
            .setOthers(1)
            .addScan(new Scan("it", 600, 400, 0, 0, 100)));
    var image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);

    Classic.paint(image.createGraphics(), pilot);

    assertThat(image.getRGB(100 + 36, 200)).isEqualTo(Color.CYAN.getRGB());
  }
}
