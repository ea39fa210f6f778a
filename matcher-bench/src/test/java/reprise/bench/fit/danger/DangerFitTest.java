package reprise.bench.fit.danger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.load.Recording;
import reprise.physics.Body;
import reprise.tactics.internal.danger.DangerWeights;

class DangerFitTest {
  @TempDir Path folder;

  /**
   * No simulated gun fires behind its target. The net starts as the mixture, so all that it gains
   * is learned: about half a bit, which moves a little with each refit of the robot's views.
   */
  @Test
  void learnsAGunThatTheGuessesMissAndWritesTheSameSourceAgain() throws IOException {
    List<Recording> duels = List.of(duel(1, true), duel(2, true));
    var fit = new DangerFit(duels);
    var again = new DangerFit(duels);

    DangerReport.Line line = fit.run(1).heldOut().get(0);
    again.run(1);

    assertThat(line.netBits()).isGreaterThan(line.mixtureBits() + 0.25);
    assertThat(fit.source()).isEqualTo(again.source()).isNotEqualTo(new DangerFit(duels).source());
  }

  @Test
  void theRobotsWeightsAreWrittenAsTheyWereRead() throws IOException {
    Path source =
        Path.of("../robot/src/main/java/reprise/tactics/internal/danger/FittedDanger.java");

    assertThat(WeightsSource.of(new DangerWeights()))
        .isEqualToNormalizingNewlines(Files.readString(source));
  }

  @Test
  void refusesOneRecordingAndOneWithoutTheShotsHeadings() throws IOException {
    List<Recording> duels = List.of(duel(1, false), duel(2, false));

    assertThatThrownBy(() -> new DangerFit(duels.subList(0, 1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("two recordings");
    assertThatThrownBy(() -> new DangerFit(duels).run(1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("1.csv: it has no headings");
  }

  /** A target that goes to and fro, and a gun that fires a fixed angle behind it. */
  private Recording duel(int seed, boolean headings) throws IOException {
    var random = new Random(seed);
    var target = new Body();
    target.setField(800, 600);
    target.place(400, 500, Math.PI / 2, 0);
    var text =
        new StringBuilder(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat"
                + ",shot_heading\n");
    double wanted = 8;
    double side = 1;
    double aimed = 0;
    for (int tick = 1; tick < 2500; tick++) {
      side = target.velocity() == 0 ? side : Math.signum(target.velocity());
      double fired = aimed;
      aimed = Math.atan2(target.x() - 400, target.y() - 50) - 0.4 * side + 2 * Math.PI;
      boolean outwards = Math.abs(target.x() - 400) > 250 && (target.x() - 400) * wanted > 0;
      wanted = outwards || random.nextInt(40) == 0 ? -wanted : wanted;
      target.step(wanted, 0);
      text.append(
          "0,%s,%s,500,%s,%s,100,400,50,%s,%s\n"
              .formatted(
                  tick,
                  target.x(),
                  Math.PI / 2,
                  target.velocity(),
                  (13 - tick % 14) / 10.0,
                  headings ? Double.toString(fired % (2 * Math.PI)) : ""));
    }
    Path file = Files.writeString(folder.resolve(seed + ".csv"), text);
    return Recording.of(file, ReadOptions.STANDARD);
  }
}
