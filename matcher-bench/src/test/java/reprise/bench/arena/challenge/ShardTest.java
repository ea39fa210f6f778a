package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShardTest {
  @Test
  void eachBattleHasOneShardAndTheDealIsEven() {
    for (int shards = 1; shards <= 8; shards++) {
      for (int lineups = 1; lineups <= 12; lineups++) {
        deal(shards, lineups);
      }
    }
  }

  private static void deal(int shards, int lineups) {
    int[] battles = new int[shards];
    int[][] met = new int[lineups][shards];
    for (int season = 0; season < shards; season++) {
      for (int lineup = 0; lineup < lineups; lineup++) {
        int[] takers = takers(shards, lineup, lineups, season);
        assertThat(takers).hasSize(1);
        battles[takers[0]]++;
        met[lineup][takers[0]]++;
      }
      IntSummaryStatistics loads = Arrays.stream(battles).summaryStatistics();
      assertThat(loads.getMax() - loads.getMin()).isLessThanOrEqualTo(1);
    }
    assertThat(Arrays.stream(met).flatMapToInt(Arrays::stream)).containsOnly(1);
  }

  private static int[] takers(int shards, int lineup, int lineups, int season) {
    return IntStream.range(0, shards)
        .filter(i -> new Shard(i + 1, shards).takes(lineup, lineups, season))
        .toArray();
  }
}
