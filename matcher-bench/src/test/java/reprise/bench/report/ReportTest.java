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
import reprise.bench.evaluate.Evaluation;
import reprise.bench.evaluate.NamedGun;
import reprise.bench.jmh.Effort;
import reprise.bench.jmh.TurnLimit;
import reprise.bench.trace.Field;
import reprise.bench.trace.Reading;
import reprise.bench.trace.Recording;
import reprise.bench.trace.Samples;
import reprise.gun.PatternGun;

class ReportTest {
  private static final TurnLimit LIMIT = new TurnLimit(4e6);

  @TempDir Path results;

  @Test
  void theAccuracyPageHasItsPlotsAndLeavesOtherFilesAlone(@TempDir Path recordings)
      throws Exception {
    Files.copy(Samples.WALLS, recordings.resolve("[a](b)_c.csv.gz"));
    Path mine = Files.writeString(results.resolve("README.md"), "mine");
    Corpus corpus = Corpus.in(recordings, Field.STANDARD);

    new Report(results, LIMIT, List.of(), List.of(corpus)).write(Section.ACCURACY);

    assertThat(results.resolve("accuracy.md"))
        .content(UTF_8)
        .contains("| \\[a\\](b)\\_c.csv.gz |", "| classic matcher=indexed |", "(accuracy-1.png)")
        .doesNotContain(recordings.toString());
    for (String picture : List.of("accuracy-1.png", "calibration.png")) {
      assertThat(ImageIO.read(results.resolve(picture).toFile()).getWidth()).isPositive();
    }
    assertThat(mine).hasContent("mine");
  }

  @Test
  void thePartsPageStartsFromTheDefaultGunAndShowsALoss() throws Exception {
    Recording walls = Recording.of(Samples.WALLS, Reading.STANDARD);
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

  @Test
  void aTargetIsMetOnlyOnItsOwnSide() {
    Page page = new Page("t");
    Target.atLeast(50, "×").addRow(page, "a", 49.9);
    Target.atLeast(50, "×").addRow(page, "b", 1234.5);
    Target.atMost(5, "×").addRow(page, "c", 5.1);
    Target.atMost(5, "×").addRow(page, "d", Double.NaN);

    assertThat(page.toString().lines())
        .endsWith(
            "| a | 49.9× | at least 50× | no |",
            "| b | 1,235× | at least 50× | yes |",
            "| c | 5.1× | at most 5× | no |",
            "| d | -× | at most 5× | no |");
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
