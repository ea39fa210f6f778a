package reprise.bench.battle.host;

import java.util.List;
import java.util.concurrent.TimeUnit;
import reprise.bench.battle.host.reflect.Internals;

/** The {@link Overruns} of each robot on the field, in the order of the engine's snapshots. */
final class RobotClocks {
  private final List<Internals> peers;
  private final long limitNanos;
  private List<Overruns> overruns = List.of();

  RobotClocks(Internals battle) {
    peers = battle.each("robots");
    limitNanos =
        TimeUnit.MILLISECONDS.toNanos((Long) battle.get("millisWait"))
            + (Integer) battle.get("nanoWait");
  }

  void startRound() {
    overruns = peers.stream().map(peer -> new Overruns(thread(peer), limitNanos)).toList();
  }

  void endTurn() {
    for (int i = 0; i < peers.size(); i++) {
      Internals peer = peers.get(i);
      // A robot that the engine has stopped is dead, but still counts as running.
      overruns.get(i).endTurn(peer.is("isSleeping") || !peer.is("isRunning") || peer.is("isDead"));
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

  private static Thread thread(Internals peer) {
    Internals proxy = new Internals(peer.get("robotProxy"));
    return (Thread) new Internals(proxy.get("robotThreadManager")).get("runThread");
  }
}
