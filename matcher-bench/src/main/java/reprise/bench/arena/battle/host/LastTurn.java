package reprise.bench.arena.battle.host;

import java.util.Arrays;
import java.util.List;
import reprise.bench.arena.battle.host.reflect.Internals;
import robocode.control.snapshot.IRobotSnapshot;

/**
 * Waits for a robot in the turn of its death. {@code Battle.wakeupSerial} wakes a dead robot but
 * does not wait for it, whatever the limit. The woken thread then reads the battle's clock, in
 * {@code RobotPeer.checkSkippedTurn}. If it is kept off the processor for the few milliseconds that
 * 31 turns take, it "has skipped too many turns": it misses its last events, and in a melee it
 * loses the round's score. A dead robot's orders count for nothing, so the wait gives it no
 * advantage.
 */
final class LastTurn {
  private static final long LEAST_WAIT_MILLIS = 1000;

  private final List<Internals> peers;
  private final boolean[] dead;
  private final long waitMillis;

  LastTurn(Internals battle) {
    peers = battle.each("robots");
    dead = new boolean[peers.size()];
    waitMillis = Math.max(LEAST_WAIT_MILLIS, (Long) battle.get("millisWait"));
  }

  void startRound() {
    Arrays.fill(dead, false);
  }

  void endTurn(IRobotSnapshot[] robots) {
    for (int i = 0; i < robots.length; i++) {
      if (!dead[i] && robots[i].getState().isDead()) {
        dead[i] = true;
        peers.get(i).call("waitSleeping", waitMillis, 1);
      }
    }
  }
}
