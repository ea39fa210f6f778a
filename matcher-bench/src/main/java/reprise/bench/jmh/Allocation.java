package reprise.bench.jmh;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's exact count of what a thread has allocated. Reading it allocates nothing. */
final class Allocation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocation() {}

  static long bytesSoFar() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }
}
