package reprise.bench.arena.battle.host;

import java.io.InterruptedIOException;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.battle.host.reflect.RobotThreads;
import robocode.Event;

/**
 * One robot's exceptions and timeouts. The engine has no events for these. They come from its log
 * and from the robot's own threads, and never from the robot's console, which drops lines.
 */
final class RobotFaults {
  // HostingRobotProxy.run and RobotPeer.punishBadBehavior, after the robot's name
  private static final Pattern THROWN = Pattern.compile(": (?:Exception|Throwable): (.*)");
  private static final String NOT_STARTED = "could not be started or loaded";
  private static final String VIOLATION = "has caused a security violation";
  private static final String UNSTOPPABLE = "cannot be stopped";

  // HostingRobotProxy.run, before the robot's name
  private static final String DISABLED = "Robot disabled: ";

  /** The last cause in a stack trace is the root. */
  private static final Pattern ROOT_CAUSE = Pattern.compile("(?s:.*\\RCaused by: )?(.*)");

  private static final Pattern SANDBOX_REFUSAL =
      Pattern.compile("java\\.(lang\\.Security|security\\.AccessControl)Exception\\b");

  /** Causes may form a ring. */
  private static final int MAX_CAUSES = 20;

  /** What a robot's thread threw, and the event that it was handling, if any. */
  private record Thrown(String text, @Nullable Event event) {}

  private final RobotThreads threads;
  private final Pattern logLine;
  private final IncidentTally exceptions;
  private final IncidentTally timeouts;
  private final Set<?> violations;
  private final Queue<Thrown> uncounted = new ConcurrentLinkedQueue<>();
  private volatile @Nullable String lastError;
  private boolean taintedJvm;

  RobotFaults(String name, RobotThreads threads, IncidentTally exceptions, IncidentTally timeouts) {
    this.threads = threads;
    this.exceptions = exceptions;
    this.timeouts = timeouts;
    violations = (Set<?>) threads.host().get("securityViolations");
    // Not the tail of a longer name. The engine's progress dots may come before it.
    logLine =
        Pattern.compile("(" + DISABLED + ")?(?<!\\w)(?<!\\w\\.)" + Pattern.quote(name) + "(.*)");
  }

  /** Takes a handler's exception, on the thread that threw it, which may be another robot's. */
  void thrownInHandler(Event event, Exception thrown) {
    if (threads.owns(Thread.currentThread()) && !(threads.isStopping() && isStop(thrown))) {
      uncounted.add(new Thrown(thrown.toString(), event));
    }
  }

  /** Takes what ended a thread, on that thread, which may be another robot's. */
  void uncaught(Thread thread, Throwable thrown) {
    if (threads.owns(thread)) {
      if (!threads.isStopping() && !isStop(thrown)) {
        uncounted.add(new Thrown(thrown.toString(), null));
      }
      threads.died(thread);
    }
  }

  /** Takes an error of the engine's log, on the thread that met it. */
  void engineError(String error) {
    if (threads.owns(Thread.currentThread())) {
      lastError = error;
    }
  }

  /** Counts what the robot's threads have thrown since the last call. */
  void collect(int round) {
    for (Thrown thrown; (thrown = uncounted.poll()) != null; ) {
      Event event = thrown.event();
      addThrown(
          round,
          thrown.text().lines().findFirst().orElse("")
              + (event == null ? " (uncaught)" : " (on " + event.getClass().getSimpleName() + ")"));
    }
  }

  /**
   * Reads a piece of the engine's log.
   *
   * @param earnedTimeout whether the robot's own time explains too many skipped turns
   */
  void readLog(int round, String text, BooleanSupplier earnedTimeout) {
    collect(round);
    for (Matcher line = logLine.matcher(text); line.find(); ) {
      String rest = line.group(2);
      Matcher thrown = THROWN.matcher(rest);
      if (line.group(1) != null && rest.isEmpty()) {
        exceptions.add(round, DISABLED + "Too many calls to " + overusedMethods() + " methods");
      } else if (thrown.lookingAt() && !threads.isStopping()) {
        addThrown(round, thrown.group(1));
      } else if (says(rest, NOT_STARTED)) {
        taintedJvm = true;
        addFailedStart(round);
      } else if (says(rest, VIOLATION)) {
        taintedJvm = true;
        exceptions.add(round, VIOLATION + ": " + violations.toArray()[0]);
      } else if (says(rest, UNSTOPPABLE)) {
        taintedJvm = true;
        timeouts.add(round, UNSTOPPABLE);
      } else if (says(rest, RobotResult.SKIPPED_TOO_MANY)) {
        timeouts.add(
            round,
            earnedTimeout.getAsBoolean() ? RobotResult.SKIPPED_TOO_MANY : RobotResult.STARVED);
      }
    }
  }

  /** Tells whether the robot was banned or had to be stopped, either of which outlasts a battle. */
  boolean taintedJvm() {
    return taintedJvm;
  }

  private static boolean says(String afterName, String fault) {
    return afterName.startsWith(" " + fault + ".");
  }

  /** The exception by which the sandbox refuses a violation is the same fault as the violation. */
  private void addThrown(int round, String text) {
    if (violations.isEmpty() || !SANDBOX_REFUSAL.matcher(text).lookingAt()) {
      exceptions.add(round, text);
    }
  }

  private void addFailedStart(int round) {
    String error = lastError;
    lastError = null;
    Matcher cause = ROOT_CAUSE.matcher(error == null || !violations.isEmpty() ? "" : error);
    if (threads.sitsOut()) {
      timeouts.add(
          round, "sat out, since " + RobotThreads.MAX_RUNAWAYS + " of its threads would not stop");
    } else if (cause.lookingAt() && !cause.group(1).isEmpty()) {
      exceptions.add(round, NOT_STARTED + ": " + cause.group(1));
    } else {
      exceptions.add(round, NOT_STARTED + ": Robocode has banned it for the rest of the battle");
    }
  }

  private String overusedMethods() {
    return calls("setCallCount") >= calls("getCallCount") ? "setXX" : "getXX";
  }

  private int calls(String counter) {
    return ((AtomicInteger) threads.host().get(counter)).get();
  }

  /** Tells whether the cause is one of the engine's two ways to end a thread. */
  @SuppressWarnings("removal")
  private static boolean isStop(Throwable thrown) {
    Throwable cause = thrown;
    for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = cause.getCause()) {
      if (cause instanceof ThreadDeath
          || cause instanceof InterruptedException
          || cause instanceof InterruptedIOException) {
        return true;
      }
    }
    return false;
  }
}
