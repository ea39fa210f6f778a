package reprise.bench.challenge;

import java.util.List;
import reprise.bench.battle.BattleResult;
import reprise.bench.battle.BattleSetup;
import reprise.bench.battle.Incidents;
import reprise.bench.battle.RobotResult;
import reprise.bench.battle.SkippedTurns;

/** Made-up results, for the tests of what is computed from them. */
public final class Battles {
  public static final BattleSetup TEN_ROUNDS = new BattleSetup(10, 800, 600);

  private Battles() {}

  public static RobotResult robot(int score, int survival, int damage, int won) {
    Incidents none = new Incidents(0, List.of());
    SkippedTurns one = new SkippedTurns(1, List.of());
    return new RobotResult("x.X", score, survival, damage, won, 10, 5, one, none, none, List.of());
  }

  public static BattleResult battle(RobotResult... robots) {
    return new BattleResult(
        "1.9.4.7", 1, TEN_ROUNDS, 1000, List.of(robots), null, new BattleResult.GcPauses(0, 0, 0));
  }
}
