package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.RobotResult;

class SavedBattlesTest {
  private static final Path RELEASED = Path.of("src/test/resources/scores/saved");
  private static final String KEY =
      "09210491133f8720cabeb172e92273b3e119df0abf83bddd98b45187dcf87baf-1";

  @Test
  void opensAReleasedScoreAndSavesItAlike(@TempDir Path directory) throws IOException {
    BattleResult battle = under(RELEASED, Map.of()).find(KEY).orElseThrow();
    under(directory, Map.of()).save(KEY, battle);

    assertThat(battle.robots()).extracting(RobotResult::bulletDamage).containsExactly(116, 105);
    String file = KEY + ".json";
    assertThat(directory.resolve(file)).hasSameTextualContentAs(RELEASED.resolve(file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void aBattleIsFoundOnlyUnderTheOptionsItWasFoughtWith(String variable, @TempDir Path directory)
      throws IOException {
    BattleResult battle = under(RELEASED, Map.of(variable, " ")).find(KEY).orElseThrow();
    under(directory, Map.of(variable, "-Dpower=1")).save(KEY, battle);

    assertThat(under(directory, Map.of(variable, "-Dpower=1")).find(KEY)).contains(battle);
    assertThat(under(directory, Map.of(variable, "-Dpower=2")).find(KEY)).isEmpty();
    assertThat(under(directory, Map.of()).find(KEY)).isEmpty();
    assertThat(under(RELEASED, Map.of(variable, "-Dpower=1")).find(KEY)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"@%s\"", "-ea -XX:VMOptionsFile='%s'", "'-javaagent:%s=loud' -ea"})
  void aFileThatTheOptionsNameIsPartOfThem(String options, @TempDir Path directory)
      throws IOException {
    Path file = Files.writeString(directory.resolve("my options"), "-Dpower=1");
    Map<String, String> environment = Map.of("JDK_JAVA_OPTIONS", options.formatted(file));
    under(directory, environment).save(KEY, under(RELEASED, Map.of()).find(KEY).orElseThrow());

    assertThat(under(directory, environment).find(KEY)).isPresent();
    Files.writeString(file, "-Dpower=2");
    assertThat(under(directory, environment).find(KEY)).isEmpty();
  }

  /** Each value of the file in turn is left out, and replaced by one of each other shape. */
  @Test
  void refusesAFileOfAnyOtherShapeByName(@TempDir Path directory) throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode battle = json.readTree(RELEASED.resolve(KEY + ".json").toFile());
    JsonNode shapes = json.readTree("[null, [null], [[]], {}]");
    for (String parent :
        List.of(
            "", "/setup", "/gcPauses", "/robots/1", "/robots/0/skipped", "/robots/1/timeouts")) {
      for (Map.Entry<String, JsonNode> field : battle.at(parent).properties()) {
        JsonNode changed = battle.deepCopy();
        ObjectNode holder = (ObjectNode) changed.at(parent);
        holder.remove(field.getKey());
        assertDamaged(directory, changed.toString());
        for (JsonNode shape : shapes) {
          if (!shape.equals(field.getValue())) {
            holder.set(field.getKey(), shape);
            assertDamaged(directory, changed.toString());
          }
        }
      }
    }
    String whole = battle.toString();
    for (String text : List.of("", "null", "[]", "7", "\0\0\0{\177\0\0\0", whole + whole)) {
      assertDamaged(directory, text);
    }
    for (String score : List.of("-116", "116.5", "\"\"", "true", "1e99", "116,\"score\":1")) {
      assertDamaged(directory, whole.replace("\"score\":116", "\"score\":" + score));
    }
    for (int left = 1; left >= 0; left--) {
      ((ArrayNode) battle.get("robots")).remove(left);
      assertDamaged(directory, battle.toString());
    }
  }

  @Test
  void refusesAFileThatHoldsAnotherBattleThanThePlanned() throws IOException {
    SavedBattles saved = under(RELEASED, Map.of());

    assertThat(saved.find(planned(2, 2))).isPresent();
    for (PlannedBattle other : List.of(planned(3, 2), planned(2, 35))) {
      assertThatThrownBy(() -> saved.find(other)).hasMessageContaining(KEY + ".json is damaged");
    }
  }

  private static PlannedBattle planned(int robots, int rounds) {
    return new PlannedBattle(
        Collections.nCopies(robots, null),
        new BattleSetup(rounds, 800, 600),
        KEY.replace("-1", ""),
        1,
        null);
  }

  private static void assertDamaged(Path directory, String text) throws IOException {
    Path file = Files.writeString(directory.resolve(KEY + ".json"), text);

    assertThatThrownBy(() -> under(directory, Map.of()).find(KEY), "%s", text)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + " is damaged");
  }

  private static SavedBattles under(Path directory, Map<String, String> environment)
      throws IOException {
    return new SavedBattles(directory, JvmOptions.in(environment));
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
  void refusesAReadOnlyDirectory(@TempDir Path directory) throws IOException {
    assumeTrue(directory.toFile().setReadOnly() && !Files.isWritable(directory), "not as root");

    assertThatThrownBy(new SavedBattles(directory)::openForWriting)
        .hasMessage("cannot write into %s: permission denied", directory);
  }
}
