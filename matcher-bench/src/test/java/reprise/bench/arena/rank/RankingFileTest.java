package reprise.bench.arena.rank;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;
import reprise.bench.arena.rank.Ranking.Entry;

class RankingFileTest {
  private static final List<Entry> TWO =
      List.of(new Entry("a.Top_Gun 1.0", 70.25), new Entry("b.c.Low .5", 29.75));

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        [
        {"name":"a.Top_Gun 1.0","rank":1,"APS":70.25,"APS_CI":-1.00,"ANPP":nan,"latest":"2026"},
        {"name":"b.c.Low .5","rank":2,"APS":29.75,"APS_CI":0.12,"ANPP":1.00,"latest":"2026"}
        ]""",
        "b.c.Low_.5=29.75,12,2026-11-27 17:22:00\na.Top_Gun_1.0=70.25,9,2026-11-27 17:22:00\n",
        """
        <!DOCTYPE html><html><body><h3>RANKINGS - ROBORUMBLE WITH 2 BOTS</h3>
        <table>
        <tr>
        <th><a href="?order="></a></th>
        <th><a href="?order=Competitor">Competitor</a></th>
        <th class="sortedby"><a href="?order=-APS">-APS</a></th>
        <th><a href="?order=APS%20CI">APS CI</a></th>
        </tr>
        <tr>
        <td>1</td>
        <td><a href="BotDetails?name=a.Top_Gun%201.0" >a.Top_Gun 1.0</a></td>
        <td>70.25</td>
        <td>&plusmn;0.12</td>
        </tr>
        <tr><td>2</td><td><a>b.c.Low .5</a></td><td>29.75</td><td>n/a</td></tr></table>
        <br> Page served in 5ms. </body></html>""",
        "\tFlag\tCompetitor\t-APS\tAPS CI\n1\t\ta.Top_Gun 1.0\t70.25\tn/a\n2\t\tb.c.Low .5\t29.75",
        """
        # Reprise ranking format 1
        # Dated, and credited
        name,aps
        b.c.Low .5,29.75
        a.Top_Gun 1.0,70.25""",
        """
        \uFEFFsep=;\r
        My ranking;\r
        \r
        APS (%);Robot\r
        70,25 %;a.Top_Gun\u00a01.0\r
        ;\r
        29,75;b.c.Low .5 \r
        """,
        "\"Name\",\"APS\",\"Note\"\r\"a.Top_Gun 1.0\",\"70,25\",\"a,\rb\"\r\"b.c.Low .5\",2.975E+01,"
      })
  void readsEachFormAlike(String text) throws IOException {
    assertThat(read(text).entries()).isEqualTo(TWO);
  }

  @Test
  void readsASpreadsheetsUnicodeText() throws IOException {
    String text = "name\taps\r\na.Top_Gun 1.0\t70.25\r\nb.c.Low .5\t29.75\r\n";
    Path file = Files.writeString(directory.resolve("ranking"), text, UTF_16);

    assertThat(RankingFile.read(file).entries()).isEqualTo(TWO);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name,aps~a.A 1,70~b.B 1,60                 | 2 robots average an APS of 65.00
          name,aps~a.A 1,0.7~b.B 1,0.3               | average an APS of 0.50
          Title~name,aps~a.A 1,70,5~b.B 1,29,5       | line 3 has more cells
          name,aps~a.A 1,70~~b.B 1,                  | line 4: the APS of b.B 1 is ''
          name,aps~a.A 1,170                         | not 0 to 100
          name,aps~a.A 1,NaN                         | not 0 to 100
          name,aps~a.A 1,50~a.A 1,50                 | a.A 1 is listed twice
          name,aps~Total,50                          | 'Total' is not a robot's name
          name,aps,APS~a.A 1,50,50                   | one column aps
          name,aps~"a.A 1,50                         | not CSV
          name,aps                                   | names no robot
          RUMBLE NOT FOUND                           | columns name and aps
          [{"name":"a.A 1","APS":50.00},             | not whole JSON
          a.A_1=50.0,1,2026~b.B_                     | line 2 is not
          <h3>RANKINGS - MELEERUMBLE WITH 1 BOTS     | ranks the MELEERUMBLE
          `# Reprise ranking format 12~name,aps`     | a later Reprise
          """)
  void refusesByItsCause(String text, String cause) {
    assertThatThrownBy(() -> read(text.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(directory.resolve("ranking") + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAFilePastTheLimit() {
    assertThatThrownBy(() -> read(" ".repeat(RankingFile.MAX_CHARS + 1)))
        .hasMessageContaining("at most");
  }

  @Test
  void theShippedRankingIsWholeAndLeavesOutEveryVersionOfTheRobot() throws IOException {
    Ranking ranking = RankingFile.shipped();

    assertThat(ranking.entries()).hasSize(1213);
    assertThat(ranking.entries().stream().mapToDouble(Entry::aps).average().orElseThrow())
        .isCloseTo(50, within(0.001));
    assertThat(ranking.opponentsOf("sample.Walls"))
        .hasSize(1212)
        .noneMatch(entry -> entry.name().startsWith("sample.Walls"));
  }

  private Ranking read(String text) throws IOException {
    return RankingFile.read(Files.writeString(directory.resolve("ranking"), text));
  }
}
