package reprise.bench.jmh;

import java.util.concurrent.atomic.AtomicBoolean;

/** The measuring JVMs that this one has started, which must not outlive it. */
final class Children {
  private static final AtomicBoolean HOOKED = new AtomicBoolean();

  private Children() {}

  static void stopOnExit() {
    if (!HOOKED.getAndSet(true)) {
      Runtime.getRuntime().addShutdownHook(new Thread(Children::stop));
    }
  }

  private static void stop() {
    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
  }
}
