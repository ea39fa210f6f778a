package reprise.tactics.internal.radar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.tactics.internal.world.Scene;
import reprise.turn.Turn;

class RadarSharesTest {
  @ParameterizedTest
  @CsvSource({"5, 5, 1", "5, 2, 1", "2, 5, 3", "4, 5, 2"})
  void theMembersWatchEveryEnemyOnce(int members, int enemies, int mostEach) {
    Random random = new Random(1);
    for (int trial = 0; trial < 50; trial++) {
      double[] ours = random.doubles(2L * members, 20, 580).toArray();
      double[] theirs = random.doubles(2L * enemies, 20, 580).toArray();
      List<String> watched = new ArrayList<>();
      for (int member = 0; member < members; member++) {
        List<String> share = share(member, ours, theirs);

        assertThat(share).hasSizeLessThanOrEqualTo(mostEach);
        watched.addAll(share);
      }
      assertThat(watched).hasSize(enemies).doesNotHaveDuplicates();
    }
  }

  private static List<String> share(int me, double[] ours, double[] theirs) {
    String[] mates =
        IntStream.range(0, ours.length / 2)
            .filter(member -> member != me)
            .mapToObj(Integer::toString)
            .toArray(String[]::new);
    Scene scene =
        new Scene(
            Scene.round().setOthers(mates.length + theirs.length / 2, mates),
            ours[2 * me],
            ours[2 * me + 1],
            theirs);
    for (String mate : mates) {
      int index = 2 * Integer.parseInt(mate);
      scene.report(mate, new Turn(0).setBody(ours[index], ours[index + 1], 0, 0, 100), 0);
    }
    return RadarShares.ours(scene.play()).stream().map(enemy -> enemy.name).toList();
  }
}
