package reprise.bench.battle.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reprise.bench.battle.Incidents;
import reprise.bench.battle.Incidents.Incident;
import reprise.bench.battle.RobotResult;
import reprise.bench.battle.SkippedTurns;

/**
 * One contestant's skipped turns, exceptions, timeouts and prints. The engine has no events for
 * these: it writes them to the robot's console or to its own log, and this reads both.
 */
final class ConsoleFaults {
  // RobotPeer.checkSkippedTurn
  private static final Pattern SKIPPED = Pattern.compile("SYSTEM: .* skipped turn (\\d{1,9})\\b");

  // EventManager.dispatch, which goes on with the stack trace
  private static final Pattern THROWN_IN_HANDLER =
      Pattern.compile("SYSTEM: (\\S+) occurred on (?:\\S+\\.)?(\\w+)(?:\\R(.+))?");

  // HostingRobotProxy.run
  private static final Pattern DISABLED = Pattern.compile("SYSTEM: (Robot disabled): (?:: )?(.*)");

  // HostingRobotProxy.loadRobotRound, which goes on with the stack trace. The last cause is the
  // root.
  private static final Pattern FAILED_START =
      Pattern.compile(
          "SYSTEM: An error occurred during initialization of .*\\RSYSTEM: (?s:.*\\RCaused by: )?(.*)");

  // HostingRobotProxy.run and RobotPeer.punishBadBehavior, after the robot's name
  private static final Pattern THROWN = Pattern.compile(": (?:Exception|Throwable): (.*)");
  private static final Pattern BANNED =
      Pattern.compile(" (could not be started or loaded|has caused a security violation)\\.");
  private static final Pattern UNSTOPPABLE = Pattern.compile(" (cannot be stopped)\\.");
  private static final String SKIPPED_TOO_MANY = " " + RobotResult.SKIPPED_TOO_MANY + ".";

  // RobotPeer.startRound, and every message of the engine's own
  private static final Pattern FROM_ENGINE = Pattern.compile("=*|Round \\d+ of \\d+|SYSTEM: .*");

  private static final int PRINTED_LINES = 1000;

  private final Deque<String> printed = new ArrayDeque<>();
  private final GcWatch gc;
  private final List<SkippedTurns.Turn> firstSkipped = new ArrayList<>();
  private final Tally exceptions = new Tally();
  private final Tally timeouts = new Tally();
  private long skipped;
  private long heldUp;

  ConsoleFaults(GcWatch gc) {
    this.gc = gc;
  }

  /** Reads what one turn added to a robot's console. */
  void readConsole(int round, String text) {
    if (!text.isEmpty()) {
      text.lines().filter(line -> !FROM_ENGINE.matcher(line).matches()).forEach(this::keep);
    }
    if (!text.contains("SYSTEM: ")) {
      return;
    }
    for (Matcher skip = SKIPPED.matcher(text); skip.find(); ) {
      int turn = Integer.parseInt(skip.group(1));
      if (skipped++ < SkippedTurns.MAX_LISTED) {
        firstSkipped.add(new SkippedTurns.Turn(round, turn, gc.millisAround(turn)));
      }
    }
    for (Matcher thrown = THROWN_IN_HANDLER.matcher(text); thrown.find(); ) {
      String exception = thrown.group(3) == null ? thrown.group(1) : thrown.group(3);
      exceptions.add(round, exception + " (on " + thrown.group(2) + ")");
    }
    Matcher failed = FAILED_START.matcher(text);
    if (failed.find()) {
      exceptions.explainLast(failed.group(1));
    }
    for (Matcher disabled = DISABLED.matcher(text); disabled.find(); ) {
      exceptions.add(round, disabled.group(1) + ": " + disabled.group(2));
    }
  }

  /**
   * Reads what follows a robot's name in a line of the engine's log.
   *
   * @param earnedTimeout whether the robot's own time explains too many skipped turns
   */
  void readEngineLog(int round, String afterName, boolean earnedTimeout) {
    exceptions.addIfStarts(round, THROWN.matcher(afterName));
    exceptions.addIfStarts(round, BANNED.matcher(afterName));
    timeouts.addIfStarts(round, UNSTOPPABLE.matcher(afterName));
    if (afterName.startsWith(SKIPPED_TOO_MANY)) {
      timeouts.add(round, earnedTimeout ? RobotResult.SKIPPED_TOO_MANY : RobotResult.STARVED);
    }
  }

  void addHeldUp(long turns) {
    heldUp += turns;
  }

  private void keep(String line) {
    if (printed.size() == PRINTED_LINES) {
      printed.removeFirst();
    }
    printed.addLast(line);
  }

  List<String> printed() {
    return List.copyOf(printed);
  }

  SkippedTurns skipped() {
    return new SkippedTurns(skipped, Math.min(heldUp, skipped), List.copyOf(firstSkipped));
  }

  Incidents exceptions() {
    return exceptions.incidents();
  }

  Incidents timeouts() {
    return timeouts.incidents();
  }

  private static final class Tally {
    private final List<Incident> first = new ArrayList<>();
    private long count;

    void add(int round, String message) {
      if (count++ < Incidents.MAX_LISTED) {
        first.add(new Incident(round, message));
      }
    }

    /** The engine logs that a start failed before it hands over the console that says why. */
    void explainLast(String cause) {
      if (!first.isEmpty() && first.size() == count) {
        Incident last = first.remove(first.size() - 1);
        first.add(new Incident(last.round(), last.message() + ": " + cause));
      }
    }

    void addIfStarts(int round, Matcher matcher) {
      if (matcher.lookingAt()) {
        add(round, matcher.group(1));
      }
    }

    Incidents incidents() {
      return new Incidents(count, List.copyOf(first));
    }
  }
}
