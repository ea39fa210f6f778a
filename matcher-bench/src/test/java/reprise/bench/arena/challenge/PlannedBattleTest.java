package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reprise.bench.arena.battle.Robot;

class PlannedBattleTest {
  @Test
  void aSeedDependsOnTheRunTheOpponentsAndTheSeasonAlone() {
    assertThat(battle("my.Old", "a.A", 1, 7L).seed())
        .isEqualTo(battle("my.New", "a.A", 1, 7L).seed());
    assertThat(
            List.of(
                battle("my.Old", "a.A", 1, 7L),
                battle("my.Old", "b.B", 1, 7L),
                battle("my.Old", "a.A", 2, 7L),
                battle("my.Old", "a.A", 1, 8L)))
        .extracting(PlannedBattle::seed)
        .doesNotHaveDuplicates();
  }

  @Test
  void battlesOfOtherSeedsAreSavedApart() {
    assertThat(Stream.of(null, 7L, -7L).map(seed -> battle("my.Old", "a.A", 1, seed).key()))
        .containsExactly("f-1", "f-1-seed7", "f-1-seed-7");
  }

  private static PlannedBattle battle(String challenger, String opponent, int season, Long seed) {
    List<Robot> robots =
        Stream.of(challenger, opponent).map(name -> new Robot(name, null, Path.of(""))).toList();
    return new PlannedBattle(robots, Battles.TEN_ROUNDS, "f", season, seed);
  }
}
