package reprise.bench.recordings.melee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.WholeBattle;
import reprise.bench.recordings.melee.MeleeReplay.Count;
import reprise.bench.recordings.melee.MeleeReplay.Counts;

class MeleeReplayTest {
  private static final int DEATH_TICK = 100;
  private static final int LAST_TICK = 200;

  /** The shooter, a robot to its north that is disabled half way, and one to its east. */
  private final WholeBattle battle = battle();

  /** The gun is cool in tick 31, and then in every 14th. */
  @Test
  void aShotCountsIfItMeetsAnyRobotThatStillLives() {
    assertThat(MeleeReplay.run(battle, 0, new Fixed(0)))
        .isEqualTo(new Counts(new Count(5, 5), new Count(8, 0)));
  }

  @Test
  void tenHitsDestroyARobot() {
    Fixed armament = new Fixed(Math.PI / 2);

    assertThat(MeleeReplay.run(battle, 0, armament))
        .isEqualTo(new Counts(new Count(5, 5), new Count(5, 5)));
    assertThat(armament.dead).containsExactly("1", "2");
  }

  @Test
  void theRadarSpinsInACrowdAndIsLockedInADuel() {
    Fixed armament = new Fixed(0);

    MeleeReplay.run(battle, 0, armament);

    assertThat(armament.dead).containsExactly("1");
    assertThat(armament.eastTicks).startsWith(2, 10, 18).contains(DEATH_TICK, DEATH_TICK + 1);
  }

  private static WholeBattle battle() {
    List<Turn> turns = new ArrayList<>();
    for (int tick = 1; tick <= LAST_TICK; tick++) {
      List<Turn.Robot> robots = new ArrayList<>(List.of(at(0, 100, 100), at(2, 300, 100)));
      robots.add(new Turn.Robot(1, 100, 200, 0, 0, tick == DEATH_TICK ? 0 : 100, 0, 0));
      turns.add(new Turn(0, tick, robots, List.of()));
    }
    return new WholeBattle(Field.STANDARD, List.of(0), turns).withoutDisabled();
  }

  private static Turn.Robot at(int id, double x, double y) {
    return new Turn.Robot(id, x, y, 0, 0, 100, 0, 0);
  }

  /** Always aims one way, and notes what it is told. */
  private static final class Fixed implements Armament {
    final List<String> dead = new ArrayList<>();
    final List<Integer> eastTicks = new ArrayList<>();
    private final double radians;

    Fixed(double radians) {
      this.radians = radians;
    }

    @Override
    public void newRound(Field field, int others) {}

    @Override
    public void scan(String name, int tick, Turn.Robot me, Turn.Robot enemy) {
      if (enemy.id() == 2) {
        eastTicks.add(tick);
      }
    }

    @Override
    public void died(String name) {
      dead.add(name);
    }

    @Override
    public double aimRadians(int tick, Turn.Robot from, LastScan nearest, Turret turret) {
      return radians;
    }

    @Override
    public void fired(double power) {}
  }
}
