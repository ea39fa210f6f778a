package reprise.bench.arena.challenge;

import java.util.List;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Incidents;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.battle.SkippedTurns;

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
