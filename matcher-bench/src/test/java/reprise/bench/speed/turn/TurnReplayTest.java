package reprise.bench.speed.turn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import reprise.turn.Orders;

class TurnReplayTest {
  private static final int TURNS = 700;

  @ParameterizedTest
  @EnumSource(RecordedBattle.class)
  void thePilotDrivesAndFiresAndDoesTheSameEachTime(RecordedBattle battle) throws IOException {
    TurnReplay replay = new TurnReplay(battle.read());

    List<List<Double>> first = play(replay);
    assertThat(replay.shots()).isGreaterThan(TURNS / 25);
    assertThat(first)
        .filteredOn(orders -> Math.abs(orders.get(0)) > 4)
        .hasSizeGreaterThan(TURNS / 4);

    replay.restart();
    assertThat(play(replay)).isEqualTo(first);
  }

  private static List<List<Double>> play(TurnReplay replay) {
    List<List<Double>> all = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      Orders orders = replay.playTurn();
      all.add(List.of(orders.velocity(), orders.turnRadians(), orders.gunTurnRadians()));
    }
    return all;
  }
}
