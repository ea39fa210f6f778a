package reprise.bench.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;
import reprise.bench.battle.BattleResult;
import reprise.bench.battle.RobotResult;

class SavedBattlesTest {
  private static final Path RELEASED = Path.of("src/test/resources/scores/saved");
  private static final String KEY =
      "09210491133f8720cabeb172e92273b3e119df0abf83bddd98b45187dcf87baf-1";

  @Test
  void opensAReleasedScoreAndSavesItAlike(@TempDir Path directory) throws IOException {
    BattleResult battle = new SavedBattles(RELEASED).find(KEY).orElseThrow();
    new SavedBattles(directory).save(KEY, battle);

    assertThat(battle.robots()).extracting(RobotResult::bulletDamage).containsExactly(116, 105);
    String file = KEY + ".json";
    assertThat(directory.resolve(file)).hasSameTextualContentAs(RELEASED.resolve(file));
  }

  @Test
  void refusesAnUnwritableDirectoryByTheNameGiven(@TempDir Path directory) throws IOException {
    Path file = Files.createFile(directory.resolve("notes"));
    Path below = file.resolve("new/scores");

    assertThatThrownBy(new SavedBattles(file)::openForWriting)
        .isInstanceOf(BadInputException.class)
        .hasMessage("cannot write into %s: it is not a folder", file);
    assertThatThrownBy(new SavedBattles(below)::openForWriting)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("cannot write into %s: ", below);
  }

  @Test
  void refusesAReadOnlyDirectory(@TempDir Path directory) {
    assumeTrue(directory.toFile().setReadOnly() && !Files.isWritable(directory), "not as root");

    assertThatThrownBy(new SavedBattles(directory)::openForWriting)
        .hasMessage("cannot write into %s: permission denied", directory);
  }
}
