package reprise.bench.arena.battle.host;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import reprise.bench.arena.battle.RobotResult;

/**
 * Tells whose fault it is that one robot is late. The engine goes by the wall clock. This counts
 * only the robot's own time: what its thread computes, and what it spends asleep or blocked. The
 * rest is time that the thread stood in line for a processor.
 */
final class Overruns {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Thread thread;
  private final long limitNanos;
  private long lateTurns;
  private long seenCpuNanos;
  private long seenWallNanos;

  /** The robot's own time in all late turns, and in those since it last finished. */
  private long ownNanos;

  private long overrunNanos;
  private boolean earnedTimeout;

  /** Follows the thread that a robot has for one round. */
  Overruns(Thread thread, long limitNanos) {
    this.thread = thread;
    this.limitNanos = limitNanos;
  }

  /** Call it after every turn. It reads no clock until the robot is first late. */
  void endTurn(boolean finished) {
    if (finished && lateTurns == 0) {
      return;
    }
    long cpuNanos = THREADS.getThreadCpuTime(thread.getId());
    long wallNanos = System.nanoTime();
    if (finished) {
      overrunNanos = 0;
    } else if (lateTurns == 0) {
      countLateTurn(limitNanos);
    } else if (thread.getState() == Thread.State.RUNNABLE && cpuNanos >= 0) {
      countLateTurn(cpuNanos - seenCpuNanos);
    } else {
      countLateTurn(wallNanos - seenWallNanos);
    }
    seenCpuNanos = cpuNanos;
    seenWallNanos = wallNanos;
  }

  /** Returns how many of the late turns the robot's own time does not fill. */
  long heldUpTurns() {
    return earnedTimeout ? 0 : Math.max(0, lateTurns - ownNanos / limitNanos);
  }

  /** Tells whether the robot has taken long enough over a turn to be stopped on a quiet machine. */
  boolean earnedTimeout() {
    return earnedTimeout;
  }

  private void countLateTurn(long nanos) {
    lateTurns++;
    ownNanos += nanos;
    overrunNanos += nanos;
    if (overrunNanos >= RobotResult.MAX_SKIPS_IN_A_ROW * limitNanos) {
      earnedTimeout = true;
    }
  }
}
