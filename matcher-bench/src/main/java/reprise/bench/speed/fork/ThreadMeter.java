package reprise.bench.speed.fork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's counts of what this thread has used. Reading them allocates nothing. */
public final class ThreadMeter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ThreadMeter() {}

  public static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  public static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }
}
