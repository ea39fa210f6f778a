package reprise.bench.arena.battle.host.reflect;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import robocode.control.snapshot.RobotState;

/**
 * Times one robot's turns on its own thread, standing in its way into the battle: a turn is the
 * time between two of its calls of the engine's {@code RobotPeer}. The sandbox would refuse that
 * thread the loading of a class, so the constructor runs all that needs one.
 */
public final class TurnMeter implements IRobotPeer {
  /** Takes the times, on the robot's thread. Rounds and turns count from 1. */
  public interface Listener {
    /** Takes the time from the start of a round to the robot's first {@code execute()}. */
    void started(long cpuNanos, long wallNanos);

    void turnTaken(int round, int turn, long cpuNanos, long wallNanos);
  }

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int BEFORE_FIRST_TURN = 0;
  private static final int UNTIMED = -1;

  private final IRobotPeer peer;
  private final Listener listener;
  private final Field state;
  private final Field wokenInTurn;
  private int round;
  private int turn;
  private long wokenCpuNanos;
  private long wokenWallNanos;

  TurnMeter(Internals peer, Listener listener) {
    this.peer = (IRobotPeer) peer.target();
    this.listener = listener;
    state = peer.field("state");
    wokenInTurn = peer.field("currentExecutionTime");
    startTurn();
    turn = UNTIMED;
  }

  /** Call it just before the round's thread starts, whose CPU time counts from 0. */
  void startRound() {
    round++;
    turn = BEFORE_FIRST_TURN;
    wokenCpuNanos = 0;
    wokenWallNanos = System.nanoTime();
  }

  @Override
  public ExecResults executeImpl(ExecCommands commands) {
    endTurn();
    ExecResults results = peer.executeImpl(commands);
    startTurn();
    return results;
  }

  /** The engine calls this in place of {@code execute()} once {@code run()} is over. */
  @Override
  public ExecResults waitForBattleEndImpl(ExecCommands commands) {
    endTurn();
    return peer.waitForBattleEndImpl(commands);
  }

  @Override
  public void drainEnergy() {
    peer.drainEnergy();
  }

  @Override
  public void punishBadBehavior(BadBehavior behavior) {
    peer.punishBadBehavior(behavior);
  }

  @Override
  public void setRunning(boolean running) {
    peer.setRunning(running);
  }

  @Override
  public boolean isRunning() {
    return peer.isRunning();
  }

  private void endTurn() {
    if (turn == UNTIMED) {
      return;
    }
    long cpuNanos = Math.max(0, THREADS.getCurrentThreadCpuTime() - wokenCpuNanos);
    long wallNanos = System.nanoTime() - wokenWallNanos;
    if (turn == BEFORE_FIRST_TURN) {
      listener.started(cpuNanos, wallNanos);
    } else {
      listener.turnTaken(round, turn, cpuNanos, wallNanos);
    }
    turn = UNTIMED;
  }

  /** The engine does not wait for a dead robot, so its last turn has no limit. */
  private void startTurn() {
    try {
      turn = state.get(peer) == RobotState.DEAD ? UNTIMED : wokenInTurn.getInt(peer);
    } catch (IllegalAccessException e) {
      throw Internals.unsupported(e);
    }
    wokenWallNanos = System.nanoTime();
    wokenCpuNanos = THREADS.getCurrentThreadCpuTime();
  }
}
