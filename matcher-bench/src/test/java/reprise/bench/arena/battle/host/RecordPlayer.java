package reprise.bench.arena.battle.host;

import java.io.File;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import robocode.BattleResults;
import robocode.control.RobocodeEngine;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.RoundStartedEvent;

/**
 * Has the engine play a .br file, by the calls of the window's <i>Open Record</i>, and prints what
 * it shows. It runs in a JVM of its own, in a Robocode home, with the file as its argument.
 */
public final class RecordPlayer {
  private RecordPlayer() {}

  public static void main(String[] args) throws Exception {
    var engine = new RobocodeEngine(new File("").getAbsoluteFile());
    var completed = new CountDownLatch(1);
    engine.addBattleListener(
        new BattleAdaptor() {
          @Override
          public void onRoundStarted(RoundStartedEvent event) {
            int robots = event.getStartSnapshot().getRobots().length;
            System.out.println("round " + (event.getRound() + 1) + " of " + robots + " robots");
          }

          @Override
          public void onBattleCompleted(BattleCompletedEvent event) {
            for (BattleResults result : event.getSortedResults()) {
              System.out.println(result.getTeamLeaderName() + " scored " + result.getScore());
            }
            completed.countDown();
          }
        });
    EngineInside.call(
        "recording.IRecordManager",
        "loadRecord",
        args[0],
        EngineInside.type("recording.BattleRecordFormat").getField("BINARY_ZIP").get(null));
    EngineInside.call("battle.IBattleManager", "replay");
    completed.await(1, TimeUnit.MINUTES);
    Runtime.getRuntime().halt(0);
  }
}
