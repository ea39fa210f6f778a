package reprise.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Samples;
import reprise.bench.speed.fork.TurnLimit;
import reprise.physics.Body;

class SavingSectionTest {
  @Test
  void showsAGainAndLeavesOutAShortRecording(@TempDir Path recordings, @TempDir Path results)
      throws Exception {
    Files.copy(Samples.WALLS, recordings.resolve("short.csv.gz"));
    Files.writeString(recordings.resolve("oscillator.csv"), tenRoundsOfAnOscillator());
    Corpus corpus = Corpus.in(recordings, ReadOptions.STANDARD);

    new Report(results, new TurnLimit(4e6), List.of(), List.of(corpus)).write(Section.SAVING);

    assertThat(results.resolve("saving.md"))
        .content(UTF_8)
        .contains("1 of 2 recordings")
        .containsPattern("\\| 500 \\| \\d+ \\| 100.0 \\| \\+[1-9]");
  }

  private static String tenRoundsOfAnOscillator() {
    var csv =
        new StringBuilder(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat\n");
    Body body = new Body();
    body.setField(800, 600);
    for (int round = 0; round < 10; round++) {
      body.place(300, 450, 1.5, 0);
      for (int tick = 1; tick <= 200; tick++) {
        body.step(tick % 46 < 23 ? 8 : -8, 0);
        double heat = tick < 32 ? (31 - tick) / 10.0 : (15 - tick % 16) / 10.0;
        csv.append(
            String.format(
                Locale.ROOT,
                "%d,%d,%f,%f,1.5,%f,100,400,100,%.1f\n",
                round,
                tick,
                body.x(),
                body.y(),
                body.velocity(),
                heat));
      }
    }
    return csv.toString();
  }
}
