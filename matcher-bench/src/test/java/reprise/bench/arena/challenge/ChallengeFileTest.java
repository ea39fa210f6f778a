package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

class ChallengeFileTest {
  private static final String CLEAN =
      """
      Test bed
      PERCENT_SCORE
      10 rounds
      1000
      900
      # A comment
      Duels {
        a.One 1.0
      }
      Melee {
        b.Two 2.0, c.Three 3.0
      }
      """;

  private static final Challenge EXPECTED =
      new Challenge(
          "Test bed",
          Scoring.PERCENT_SCORE,
          new BattleSetup(10, 1000, 900),
          List.of(
              new Group("Duels", List.of(new Lineup(List.of("a.One 1.0")))),
              new Group("Melee", List.of(new Lineup(List.of("b.Two 2.0", "c.Three 3.0"))))));

  private final List<String> warnings = new ArrayList<>();

  @TempDir Path directory;

  @Test
  void readsFieldGroupsAndMelees() throws IOException {
    assertThat(read(CLEAN)).isEqualTo(EXPECTED);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsTheSameAsAnEditorMaySaveIt(String charset) throws IOException {
    String saved = "\uFEFF\r\n" + CLEAN.replace(" ", "\u00A0\t").replace("\n", " \r\n\r\n");
    Path file = Files.writeString(directory.resolve("saved.rrc"), saved, Charset.forName(charset));

    assertThat(ChallengeFile.read(file, warnings::add)).isEqualTo(EXPECTED);
  }

  @Test
  void followsRoboRunnerInItsOddCornersAndWarnsOfADroppedRobot() throws IOException {
    Challenge challenge =
        read("\n{ENERGY_CONSERVED}\n5\na.A 1\nG {\nb.B 1\nc.C 1 # weak\n}\nd.D 1");

    assertThat(challenge.scoring()).isEqualTo(Scoring.MOVEMENT_CHALLENGE);
    assertThat(challenge.setup()).isEqualTo(new BattleSetup(5, 800, 600));
    assertThat(challenge.groups()).extracting(Group::name).containsExactly("G", "");
    assertThat(challenge.groups().get(0).lineups()).hasSize(2);
    assertThat(challenge.opponents()).containsExactly("a.A 1", "b.B 1", "d.D 1");
    assertThat(warnings).singleElement().asString().contains("line 7", "comment");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Duels { a.One 1.0 }/Melee { b.Two 2.0, c.Three 3.0 }",
        "Duels {a.One 1.0} Melee {b.Two 2.0, c.Three 3.0}",
        "Duels { a.One 1.0/} Melee {/b.Two 2.0, c.Three 3.0 }"
      })
  void robotsBesideABraceFight(String groups) throws IOException {
    assertThat(read(CLEAN.substring(0, CLEAN.indexOf("Duels")) + groups.replace('/', '\n')))
        .isEqualTo(EXPECTED);
    assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("RoboRunner drops"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          PERCENT_SCORE b.B/35/a.A        | line 2: read as PERCENT_SCORE, and the rest
          PERCENT_SCORE/35/500/600/700/a.A | line 6: ignored: the field's width and height
          PERCENT_SCORE/35/G {/}/a.A      | line 4: ignored: the group 'G' has no opponent
          PERCENT_SCORE/35/G {/a.A/H {/}  | line 4: the group 'G' has no }, so it joins 'H'
          PERCENT_SCORE/35/b.B 1 {/a.A/}  | line 4: 'b.B 1' names a group, and does not fight
          PERCENT_SCORE/35/G { Walls/a.A/} | line 4: ignored: 'Walls' is not a robot's name
          PERCENT_SCORE/35/a.A/}          | line 5: no group is open here
          PERCENT_SCORE/35/a.A/a.A        | line 5: a repeated battle adds to its weight
          PERCENT_SCORE/35/G\uFFFD {/a.A/} | line 4: some characters are lost
          """)
  void warnsOfAllThatItDoesNotUse(String lines, String warning) throws IOException {
    assertThat(read("Name\n" + lines.replace('/', '\n')).opponents()).containsExactly("a.A");
    assertThat(warnings).singleElement().asString().contains(warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Name/PERCENT_SCORE                      | starts with its name, scoring mode and rounds
          Name/BEST/35/a.A 1                      | line 2: expected a scoring mode
          Name/PERCENT_SCORE/a.A 1                | line 3: expected the number of rounds
          Name/PERCENT_SCORE/99999999999/a.A 1    | line 3: the number is too large
          Name/PERCENT_SCORE/0/a.A 1              | rounds must be from 1
          Name/PERCENT_SCORE/35/80/a.A 1          | width must be from 400 to 5000, not 80
          Name/PERCENT_SCORE/35/G {/}             | it names no opponent
          Name/PERCENT_SCORE/35//Walls            | line 5: expected robots' names
          Name/MOVEMENT_CHALLENGE/35/a.A 1, b.B 1 | line 4: expected one opponent
          """)
  void namesTheFileTheLineAndTheCause(String lines, String cause) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("test.rrc", cause);
  }

  @Test
  void refusesAFileOverTheLimit() {
    assertThatThrownBy(() -> read(CLEAN + " ".repeat(ChallengeFile.MAX_BYTES)))
        .hasMessageContaining("at most 1 MiB");
  }

  @ParameterizedTest
  @CsvSource({
    "targeting-rm,    BULLET_DAMAGE,        35,  800,  600, 15",
    "wave-surfers,    BULLET_DAMAGE,        35,  800,  600, 10",
    "pattern-matcher, BULLET_DAMAGE_RATIO, 100, 1000, 1000,  1"
  })
  void theShippedChallengesHaveTheCommunitysRules(
      String name, Scoring scoring, int rounds, int width, int height, int opponents)
      throws IOException {
    Challenge challenge =
        ChallengeFile.read(Path.of("src/dist/challenges", name + ".rrc"), warnings::add);

    assertThat(challenge.scoring()).isEqualTo(scoring);
    assertThat(challenge.setup()).isEqualTo(new BattleSetup(rounds, width, height));
    assertThat(challenge.opponents()).hasSize(opponents);
    assertThat(warnings).isEmpty();
  }

  private Challenge read(String text) throws IOException {
    return ChallengeFile.read(
        Files.writeString(directory.resolve("test.rrc"), text), warnings::add);
  }
}
