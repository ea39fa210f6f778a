package reprise.bench.arena.battle.host.reflect;

import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;

/**
 * A robot's way into the battle, closed to its abandoned threads. One that comes out of its loop in
 * a later round would otherwise drain the energy of the robot that is fighting then, and end its
 * round. Here it sleeps for good.
 */
final class Fence implements IRobotPeer {
  private final IRobotPeer peer;
  private final Set<Thread> abandoned;

  Fence(IRobotPeer peer, Set<Thread> abandoned) {
    this.peer = peer;
    this.abandoned = abandoned;
  }

  @Override
  public void drainEnergy() {
    admitted().drainEnergy();
  }

  @Override
  public void punishBadBehavior(BadBehavior behavior) {
    admitted().punishBadBehavior(behavior);
  }

  @Override
  public void setRunning(boolean running) {
    admitted().setRunning(running);
  }

  @Override
  public boolean isRunning() {
    return admitted().isRunning();
  }

  @Override
  public ExecResults waitForBattleEndImpl(ExecCommands commands) {
    return admitted().waitForBattleEndImpl(commands);
  }

  @Override
  public ExecResults executeImpl(ExecCommands commands) {
    return admitted().executeImpl(commands);
  }

  private IRobotPeer admitted() {
    while (abandoned.contains(Thread.currentThread())) {
      // An interrupted thread does not park.
      if (!Thread.interrupted()) {
        LockSupport.park();
      }
    }
    return peer;
  }
}
