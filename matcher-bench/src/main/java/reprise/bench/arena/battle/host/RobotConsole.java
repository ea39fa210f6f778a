package reprise.bench.arena.battle.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reprise.bench.arena.battle.SkippedTurns;

/**
 * One contestant's prints and skipped turns. The engine has no event for a skipped turn, and writes
 * a line to the robot's console. That line does not count towards the console's limit.
 */
final class RobotConsole {
  // RobotPeer.checkSkippedTurn
  private static final Pattern SKIPPED = Pattern.compile("SYSTEM: .* skipped turn (\\d{1,9})");

  // RobotPeer.startRound, and every message of the engine's own
  private static final Pattern FROM_ENGINE = Pattern.compile("=*|Round \\d+ of \\d+|SYSTEM: .*");

  private static final int PRINTED_LINES = 1000;

  private final Deque<String> printed = new ArrayDeque<>();
  private final GcWatch gc;
  private final List<SkippedTurns.Turn> firstSkipped = new ArrayList<>();
  private long skipped;
  private long heldUp;

  RobotConsole(GcWatch gc) {
    this.gc = gc;
  }

  /** Reads what one turn added to a robot's console. */
  void read(int round, String text) {
    if (!text.isEmpty()) {
      text.lines().forEach(line -> readLine(round, line));
    }
  }

  void addSkipped(int round, int turn) {
    if (skipped++ < SkippedTurns.MAX_LISTED) {
      firstSkipped.add(new SkippedTurns.Turn(round, turn, gc.millisAround(turn)));
    }
  }

  void addHeldUp(long turns) {
    heldUp += turns;
  }

  List<String> printed() {
    return List.copyOf(printed);
  }

  SkippedTurns skipped() {
    return new SkippedTurns(skipped, Math.min(heldUp, skipped), List.copyOf(firstSkipped));
  }

  private void readLine(int round, String line) {
    Matcher skip = SKIPPED.matcher(line);
    if (skip.matches()) {
      addSkipped(round, Integer.parseInt(skip.group(1)));
    } else if (!FROM_ENGINE.matcher(line).matches()) {
      if (printed.size() == PRINTED_LINES) {
        printed.removeFirst();
      }
      printed.addLast(line);
    }
  }
}
