package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** {@code challenge} with {@code --rounds}, {@code --seed} and recordings, in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class SeededChallengeIT {
  @TempDir Path directory;

  @Test
  void aSeedRepeatsTheBattlesAndRecordingThemReplacesNoScore() throws Exception {
    Distribution reprise = new Distribution(directory);
    Files.writeString(directory.resolve("bed.rrc"), "Bed\nPERCENT_SCORE\n35 rounds\nsample.Walls");

    JsonNode plain = challenge(reprise, "--rounds=2", "--seed=7").json();
    Map<Path, String> saved = scores();
    Outcome traced = challenge(reprise, "--rounds=2", "--seed=7", "--trace=traces");

    assertThat(plain.get("rounds").asInt()).isEqualTo(2);
    assertThat(plain.at("/groups/0/battles/0/seasonScores")).hasSize(2).doesNotHaveDuplicates();
    assertThat(traced.err()).doesNotContain("already saved");
    assertThat(traced.json()).isEqualTo(plain);
    assertThat(scores()).hasSize(2).isEqualTo(saved);
    for (int season : List.of(1, 2)) {
      assertThat(directory.resolve("traces"))
          .isDirectoryContaining("glob:**/sample.Walls*-" + season + "-*.csv.gz");
    }
    assertThat(challenge(reprise, "--rounds=2", "--seed=7", "--trace=traces").err())
        .containsPattern("already saved in .*: 2\\R");

    challenge(reprise, "--rounds=1", "--seed=7", "--record=records");
    assertThat(scores()).hasSize(4);
    assertThat(directory.resolve("records")).isDirectoryContaining("glob:**/sample.Walls*-2-*.br");
  }

  private static Outcome challenge(Distribution reprise, String... options) throws Exception {
    String common = "challenge bed.rrc sample.TrackFire --seasons=2 --scores=scores --json ";
    Outcome outcome =
        reprise.run(
            Stream.concat(Stream.of((common + AMPLE_LIMIT).split(" ")), Stream.of(options))
                .toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  private Map<Path, String> scores() throws IOException {
    Map<Path, String> scores = new TreeMap<>();
    try (Stream<Path> files = Files.list(directory.resolve("scores"))) {
      for (Path file : files.filter(file -> file.toString().endsWith(".json")).toList()) {
        scores.put(file, Files.getLastModifiedTime(file) + Files.readString(file));
      }
    }
    return scores;
  }
}
