package reprise.bench.recordings.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotPairTest {
  private static final Map<Integer, String> MELEE =
      robots(
          "abc.Tron 2.01", "sample.Walls (1)", "sample.Walls (2)", "my.Bot*", "My First Bot 1.0");

  @ParameterizedTest
  @CsvSource({
    "abc.Tron 2.01, 10",
    "abc.Tron, 10",
    "tron, 10",
    "Walls (2), 12",
    "my.Bot, 13",
    "My First Bot, 14",
    "2, 11"
  })
  void findsARobotHoweverItIsSpelled(String name, int id) {
    assertThat(
            RobotPair.choose("a", MELEE, new ReadOptions(Field.STANDARD, name, null, false))
                .target())
        .isEqualTo(id);
  }

  @Test
  void inADuelOneRobotNamesTheOther() {
    // Robocode's own recordings keep only the last part of a name.
    Map<Integer, String> duel = robots("Walls", "Crazy");

    assertThat(choose(duel, "sample.Walls", null)).isEqualTo(new RobotPair(10, 11));
    assertThat(choose(duel, null, "Walls")).isEqualTo(new RobotPair(11, 10));
  }

  @ParameterizedTest
  @CsvSource({
    ",, --target",
    "Tron,, --shooter",
    "sample.Walls, Tron, fits several",
    "other.Tron, 2, none of its robots",
    "abc.Tron 3.0, 2, none of its robots",
    "Tron, 1, the same robot"
  })
  void listsTheRobotsWhenTheChoiceIsUnclear(String target, String shooter, String cause) {
    assertThatThrownBy(() -> choose(MELEE, target, shooter))
        .hasMessageContaining(cause)
        .hasMessageContaining("1 = abc.Tron 2.01, 2 = sample.Walls (1), 3 = sample.Walls (2)");
  }

  private static RobotPair choose(Map<Integer, String> robots, String target, String shooter) {
    return RobotPair.choose("a", robots, new ReadOptions(Field.STANDARD, target, shooter, true));
  }

  private static Map<Integer, String> robots(String... names) {
    Map<Integer, String> robots = new LinkedHashMap<>();
    for (String name : names) {
      robots.put(10 + robots.size(), name);
    }
    return robots;
  }
}
