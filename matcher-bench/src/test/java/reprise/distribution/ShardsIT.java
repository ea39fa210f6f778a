package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/**
 * {@code --shard} in the real engine. Without GNU parallel the manual's recipe is left out, unless
 * -Dparallel.required is set.
 */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class ShardsIT {
  private static final Pattern RECIPE = Pattern.compile("(?m)^    parallel .*\\n(    .*\\n)+");

  @TempDir Path directory;
  private Distribution reprise;

  @BeforeEach
  void writeTheChallenge() throws IOException {
    reprise = new Distribution(directory);
    Files.writeString(
        directory.resolve("test-bed.rrc"),
        "Bed\nPERCENT_SCORE\n1 rounds\nsample.Walls\nsample.Crazy\nsample.Fire");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theManualsRecipeGivesTheReportOfOneRunAndFightsNoBattleTwice() throws Exception {
    assumeTrue(
        Boolean.getBoolean("parallel.required")
            || shell("parallel --version").out().startsWith("GNU parallel"),
        "needs GNU parallel on the PATH");
    Matcher recipe = RECIPE.matcher(Files.readString(reprise.home().resolve("docs/rank.md")));
    assertThat(recipe.find()).isTrue();
    List<String> lines = recipe.group().lines().toList();

    Outcome sharded = shell(recipe.group());
    Outcome alone = shell(lines.get(lines.size() - 1).replace("--scores merged", "--scores alone"));

    assertThat(sharded.status()).as(sharded.err()).isZero();
    assertThat(sharded.err()).containsPattern("already saved in merged: 6\\R");
    assertThat(List.of("part-1", "part-2")).allSatisfy(part -> assertThat(fought(part)).hasSize(3));
    assertThat(fought("part-1")).as("each machine meets all opponents").doesNotHaveDuplicates();
    assertThat(alone.err()).doesNotContain("already saved");
    assertThat(alone.out()).contains("Overall");
    assertThat(sharded.out())
        .contains("Shard 1/2 is done", "Shard 2/2 is done")
        .endsWith(alone.out());
  }

  @Test
  void aShardOfAComparisonHasBothRobotsBattlesAndNoVerdict() throws Exception {
    Outcome shard =
        run("compare test-bed.rrc sample.Tracker sample.RamFire --seasons=1 --shard=2/3 --json");

    assertThat(shard.json().toString())
        .isEqualTo("{\"shard\":2,\"shards\":3,\"battles\":2,\"scores\":\"part\"}");
    assertThat(fought("part")).hasSize(2).allMatch(name -> name.startsWith("sample.Crazy"));
  }

  @Test
  void rankNamesTheJarsThatItLacks() throws Exception {
    Outcome outcome = run("rank sample.Tracker --shard=1/2");

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("no opponent from place 1 to 1212", "--robots");
  }

  private Outcome run(String arguments) throws Exception {
    return reprise.run((Object[]) (arguments + " --scores=part " + AMPLE_LIMIT).split(" "));
  }

  private Outcome shell(String script) throws Exception {
    return reprise.runProgram(directory, List.of("sh", "-aec", "HOME=$PWD\n" + script));
  }

  /** Returns the opponent of each battle in a score folder. */
  private List<String> fought(String scores) throws IOException {
    List<String> opponents = new ArrayList<>();
    String[] endings = {"json"};
    for (var file : FileUtils.listFiles(directory.resolve(scores).toFile(), endings, false)) {
      opponents.add(new ObjectMapper().readTree(file).at("/robots/1/name").asText());
    }
    return opponents;
  }
}
