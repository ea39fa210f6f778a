package reprise.bench.battle.host;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import reprise.bench.battle.RobotResult;

/**
 * Tells whose fault it is that one robot is late. The engine goes by the wall clock. This counts
 * only the robot's own time: what its thread computes, and what it spends asleep or blocked. The
 * rest is time that the thread stood in line for a processor.
 */
final class Overruns {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Thread thread;
  private final long limitNanos;
  private boolean late;
  private long seenCpuNanos;
  private long seenWallNanos;
  private long ownNanos;

  /** The engine stops a robot on that robot's thread, which is where this is then read. */
  private volatile boolean earnedTimeout;

  /** Follows the thread that a robot has for one round. */
  Overruns(Thread thread, long limitNanos) {
    this.thread = thread;
    this.limitNanos = limitNanos;
  }

  /** Call it after every turn. It reads no clock unless the robot has not finished. */
  void endTurn(boolean finished) {
    if (!finished) {
      long cpuNanos = THREADS.getThreadCpuTime(thread.getId());
      long wallNanos = System.nanoTime();
      if (!late) {
        ownNanos = limitNanos;
      } else if (thread.getState() == Thread.State.RUNNABLE) {
        ownNanos += cpuNanos - seenCpuNanos;
      } else {
        ownNanos += wallNanos - seenWallNanos;
      }
      seenCpuNanos = cpuNanos;
      seenWallNanos = wallNanos;
      if (ownNanos >= RobotResult.MAX_SKIPS_IN_A_ROW * limitNanos) {
        earnedTimeout = true;
      }
    }
    late = !finished;
  }

  /** Tells whether the robot has taken long enough over a turn to be stopped on a quiet machine. */
  boolean earnedTimeout() {
    return earnedTimeout;
  }
}
