package reprise.bench.recordings.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;

/** Post is disabled in turn 2 and dies in turn 3. The real engine's files are in RecordsIT. */
class RobocodeCsvTest {
  private static final ReadOptions POST = new ReadOptions(null, "Post", "1", true);
  private static final String ROBOTS =
      """
      version,battleId,roundIndex,turnIndex,robotIndex,robotName,energy,x,y,bodyHeading,\
      gunHeading,radarHeading,gunHeat,velocity,score,survivalScore,bulletDamageScore,\
      bulletKillBonus,rammingDamageScore,rammingKillBonus
      1.11.1,b,0,1,0,a.Gun 1,100,200,300,0,0,0,0,0,0,0,0,0,0,0
      1.11.1,b,0,1,1,a.Post,0.5,500,310,1.25,0,0,0,-2,0,0,0,0,0,0
      1.11.1,b,0,2,0,a.Gun 1,97,200,300,0,0,0,1.5,0,0,0,0,0,0,0
      1.11.1,b,0,2,1,a.Post,0,500,310,1.25,0,0,0,0,0,0,0,0,0,0
      1.11.1,b,0,3,0,a.Gun 1,97,200,300,0,0,0,1.4,0,60,50,0,0,0,0
      1.11.1,b,0,3,1,a.Post,0,500,310,1.25,0,0,0,0,0,0,0,0,0,0
      """;
  private static final String BULLETS =
      """
      version,battleId,roundIndex,turnIndex,bulletId,ownerIndex,ownerName,state,heading,x,y,\
      victimIndex,victimName
      1.11.1,b,0,2,1,0,a.Gun 1,MOVING,1.57,211,300,-1,
      1.11.1,b,0,3,0,1,a.Post,EXPLODED,0,500,310,1,a.Post
      """;
  private static final String ROUNDS =
      """
      version,battleId,roundIndex,robotCount,battlefieldWidth,battlefieldHeight,gunCoolingRate,\
      inactivityTime,turnsInRound
      1.11.1,b,0,2,1000,900,0.1,450,4
      """;

  @TempDir Path folder;

  @Test
  void theRobotsFileIsEnough() throws IOException {
    assertThat(rows(write("bullets", ROBOTS)))
        .containsExactly(
            new Row(Field.STANDARD, 0, 1, 500, 310, 1.25, -2, 0.5, 200, 300, 0, Double.NaN),
            new Row(Field.STANDARD, 0, 2, 500, 310, 1.25, 0, 0, 200, 300, 1.5, Double.NaN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.Gun 1", "a.Gun 1,5", "a.Gun ,,; 'é\u001b"})
  void anyOfTheFilesGivesTheFieldAndTheBulletsWhateverTheName(String name) throws IOException {
    for (Path file :
        List.of(
            write("bullets", ROBOTS.replace("a.Gun 1", name)),
            write("robots", BULLETS.replace("a.Gun 1", name)),
            write("rounds", ROUNDS))) {
      assertThat(Recording.of(file, POST).names().shooter()).isEqualTo(name);
      assertThat(rows(file))
          .hasSize(2)
          .last()
          .isEqualTo(
              new Row(
                  new Field(1000, 900), 0, 2, 500, 310, 1.25, 0, 0, 200, 300, 1.5, Math.PI / 2));
    }
    assertThat(Recording.find(List.of(folder), POST)).hasSize(1);
  }

  @Test
  void aDisabledRobotThatOutlivesAnotherIsStillRead() throws IOException {
    assertThat(rows(write("bullets", melee(50)))).extracting(Row::tick).containsExactly(1, 2, 3);
  }

  /** Post gets no points if Third was its teammate, and none if it has died too. */
  @Test
  void asksForTheBulletsIfTheScoresDoNotTellWhoDied() throws IOException {
    assertRefused(write("bullets", melee(0)), "put the battle's .robots.csv beside this file");
  }

  /** The same turns with a third robot, which dies in turn 3. */
  private static String melee(int postsPoints) {
    return ROBOTS
        .replaceAll("(.*,b,0,[12],)1,a.Post.*\n", "$0$12,a.Third,9,50,50,0,0,0,0,0,0,0,0,0,0,0\n")
        .replaceFirst(
            ",0,0,0,0,0\n$",
            "," + postsPoints + ",0,0,0,0\n1.11.1,b,0,3,2,a.Third,0,50,50,0,0,0,0,0,0,0,0,0,0,0\n");
  }

  @Test
  void readsItAsASpreadsheetSavesIt() throws IOException {
    List<Row> clean = rows(write("bullets", ROBOTS));
    String saved =
        ROBOTS.replace(',', ';').replaceAll("(\\d)\\.", "$1,").replace("\n", ";\r\n\r\n");

    assertThat(rows(write("bullets", "\ufeffMy battle\n" + saved))).isEqualTo(clean);
  }

  @Test
  void refusesFilesThatAreCutOffOrDoNotBelongTogether() throws IOException {
    assertRefused(write("robots", BULLETS), "Robocode writes them to the .bullets.csv");
    assertRefused(write("bullets", ROBOTS.replace(",b,", ",c,")), "another battle");
    assertRefused(write("bullets", ROBOTS.substring(0, ROBOTS.length() - 9)), "line 7: the row");
    assertRefused(write("bullets", ROBOTS.replace("0.5", "half")), "energy is \"half\"");
    assertRefused(write("bullets", ROBOTS.replaceFirst(".*\n$", "")), "one row for each robot");
    write("bullets", ROBOTS);
    assertRefused(write("rounds", ROUNDS.replace("450,4", "450,5")), "counts more turns");
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> rows(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private Path write(String part, String text) throws IOException {
    return Files.writeString(folder.resolve("duel." + part + ".csv"), text);
  }

  private static List<Row> rows(Path file) throws IOException {
    return Samples.rows(Recording.of(file, POST).open());
  }
}
