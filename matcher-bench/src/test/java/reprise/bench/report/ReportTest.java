package reprise.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.recordings.evaluate.Evaluation;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.Effort;
import reprise.gun.PatternGun;

class ReportTest {
  private static final TurnLimit LIMIT = new TurnLimit(4e6);

  @TempDir Path results;

  @Test
  void theAccuracyPageHasItsPlotsAndLeavesOtherFilesAlone(@TempDir Path recordings)
      throws Exception {
    Files.copy(Samples.WALLS, recordings.resolve("[a](b)_c.csv.gz"));
    Path mine = Files.writeString(results.resolve("README.md"), "mine");
    Corpus corpus = Corpus.in(recordings, ReadOptions.STANDARD);

    new Report(results, LIMIT, List.of(), List.of(corpus)).write(Section.ACCURACY);

    assertThat(results.resolve("accuracy.md"))
        .content(UTF_8)
        .contains("| \\[a\\](b)\\_c.csv.gz |", "| classic matcher=indexed |", "(accuracy-1.png)")
        .containsPattern("in place of an exact search \\| -?[\\d.]+ points \\|\n")
        .doesNotContain(recordings.toString(), "Target");
    for (String picture : List.of("accuracy-1.png", "calibration.png")) {
      assertThat(ImageIO.read(results.resolve(picture).toFile()).getWidth()).isPositive();
    }
    assertThat(mine).hasContent("mine");
  }

  @Test
  void thePartsPageStartsFromTheDefaultGunAndShowsALoss() throws Exception {
    Recording walls = Recording.of(Samples.WALLS, ReadOptions.STANDARD);
    NamedGun gun = new NamedGun("default", platform -> PatternGun.builder().build());
    String rate = Evaluation.run(walls, gun, false).hitRate().percentText();

    new Report(results, LIMIT, List.of(), List.of(new Corpus("walls", List.of(walls))))
        .write(Section.PARTS);

    assertThat(results.resolve("parts.md"))
        .content(UTF_8)
        .contains("The whole gun hits " + rate + " %")
        .containsPattern("\\| many paths \\| [\\d.]+ \\| \\+[1-9]");
  }

  @Test
  void aJmhSectionKeepsItsRawResultsWithoutAPath() throws Exception {
    new Report(results, LIMIT, List.of(), List.of()).write(Section.MEMORY, new Effort(0, 2, 10));

    String raw = Files.readString(results.resolve("raw/memory.json"));
    JsonNode rows = new ObjectMapper().readTree(raw);
    assertThat(rows.findValuesAsText("matcher"))
        .containsExactly("naive", "object-list", "boxed-lists", "fastutil-lists");
    assertThat(raw).doesNotContain(System.getProperty("java.home"));
    assertThat(bytesPerFrame("limit")).isEqualTo(Integer.BYTES);
    assertThat(bytesPerFrame("boxed-lists")).isGreaterThan(2 * bytesPerFrame("fastutil-lists"));
  }

  private double bytesPerFrame(String contestant) throws IOException {
    String row =
        Files.readAllLines(results.resolve("memory.md")).stream()
            .filter(line -> line.startsWith("| " + contestant + " |"))
            .findFirst()
            .orElseThrow();
    return Double.parseDouble(row.split("\\|", -1)[2]);
  }
}
