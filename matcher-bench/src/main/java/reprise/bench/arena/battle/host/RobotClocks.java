package reprise.bench.arena.battle.host;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import reprise.bench.arena.battle.host.reflect.Internals;
import reprise.bench.arena.battle.host.reflect.RobotThreads;

/** Follows how late each robot on the field is, in the order of the engine's snapshots. */
final class RobotClocks {
  /** Takes a skipped turn that the engine will never report. */
  interface UnreportedSkips {
    void add(int robot, int turn);
  }

  private static final int ON_TIME = 0;

  private final List<Internals> peers;
  private final List<RobotThreads> threads;
  private final UnreportedSkips unreported;
  private final long limitNanos;
  private final int[] lateSinceTurn;
  private List<Overruns> overruns = List.of();
  private int turn;

  RobotClocks(Internals battle, List<RobotThreads> threads, UnreportedSkips unreported) {
    this.threads = threads;
    this.unreported = unreported;
    peers = battle.each("robots");
    lateSinceTurn = new int[peers.size()];
    limitNanos =
        TimeUnit.MILLISECONDS.toNanos((Long) battle.get("millisWait"))
            + (Integer) battle.get("nanoWait");
  }

  void startRound() {
    overruns = threads.stream().map(each -> new Overruns(each.runThread(), limitNanos)).toList();
    Arrays.fill(lateSinceTurn, ON_TIME);
  }

  void endTurn(int turn) {
    this.turn = turn;
    for (int i = 0; i < peers.size(); i++) {
      Internals peer = peers.get(i);
      boolean out = !peer.is("isRunning") || peer.is("isDead");
      boolean finished = out || peer.is("isSleeping");
      overruns.get(i).endTurn(finished);
      if (out) {
        reportLastOverrun(i);
      }
      if (finished) {
        lateSinceTurn[i] = ON_TIME;
      } else if (lateSinceTurn[i] == ON_TIME) {
        lateSinceTurn[i] = turn;
      }
    }
  }

  void endRound() {
    for (int i = 0; i < peers.size(); i++) {
      reportLastOverrun(i);
    }
  }

  /** Tells whether a robot's own time in this round explains more skips than the engine allows. */
  boolean earnedTimeout(int robot) {
    return overruns.get(robot).earnedTimeout();
  }

  /** Returns about how many turns of this round a robot lost in line for a processor. */
  long heldUpTurns(int robot) {
    return overruns.get(robot).heldUpTurns();
  }

  /**
   * The engine reports skipped turns when a robot answers again. So it misses those of a robot that
   * is still at work when it dies, or when the round ends.
   */
  private void reportLastOverrun(int robot) {
    if (lateSinceTurn[robot] == ON_TIME) {
      return;
    }
    // Until a robot's first turn, this is left over from the round before.
    int woken = (Integer) peers.get(robot).get("currentExecutionTime");
    int lastTaken = Math.max(lateSinceTurn[robot], woken <= turn ? woken : 0);
    for (int skipped = lastTaken + 1; skipped < turn; skipped++) {
      unreported.add(robot, skipped);
    }
  }
}
