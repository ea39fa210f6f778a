package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.BadInputException;

class BattleFileTest {
  private static final String ROBOTS = "robocode.battle.selectedRobots=a.A*, b.B 1.0,\n";
  private static final List<String> NAMES = List.of("a.A*", "b.B 1.0");

  @TempDir Path folder;

  @Test
  void readsEverySettingAsAWindowsEditorSavesIt() throws IOException {
    String settings =
        """
        robocode.battleField.width=1000
        robocode.battleField.height = 900
        robocode.battle.numRounds=3
        robocode.battle.gunCoolingRate=0.2
        robocode.battle.rules.inactivityTime=200
        robocode.battle.hideEnemyNames=true
        robocode.battle.sentryBorderSize=150
        robocode.battle.initialPositions=(50.5, 50, 0), (?,?,?),
        """;

    assertThat(read("\uFEFF" + (settings + ROBOTS).replace("\n", " \r\n")))
        .isEqualTo(
            new BattleFile(
                NAMES,
                new BattleSetup(3, 1000, 900, 0.2),
                new HouseRules(200, true, 150, "(50.5, 50, 0), (?,?,?),")));
  }

  @Test
  void takesRobocodesDefaults() throws IOException {
    assertThat(read(ROBOTS))
        .isEqualTo(
            new BattleFile(
                NAMES, new BattleSetup(10, 800, 600), new HouseRules(450, false, 100, "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          numRounds=ten               | numRounds cannot be 'ten'
          numRounds=0                 | rounds must be from 1
          numrounds=5                 | no setting robocode.battle.numrounds
          gunCoolingRate=0,1          | cannot be '0,1'
          hideEnemyNames=yes          | cannot be 'yes'
          sentryBorderSize=10         | 50 or more
          initialPositions=(-5,50,0)  | cannot be '(-5,50,0)'
          initialPositions=P          | cannot be 'P'
          """)
  void refusesWhatWouldGiveAnotherBattle(String line, String message) {
    assertThatThrownBy(() -> read(ROBOTS + "robocode.battle." + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("my.battle", message);
  }

  private BattleFile read(String text) throws IOException {
    return BattleFile.read(Files.writeString(folder.resolve("my.battle"), text));
  }
}
