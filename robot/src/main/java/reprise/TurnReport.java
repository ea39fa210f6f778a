package reprise;

import java.io.PrintStream;
import reprise.budget.TurnTimer;

/** Times the robot's turns through a battle, and prints them to its console now and then. */
final class TurnReport {
  private static final int ROUNDS_PER_LINE = 100;
  private static final int NANOS_PER_MICRO = 1000;

  private final TurnTimer timer = new TurnTimer();
  private int printedRound;

  /** Starts a turn. A round's first is left out, since the engine gives it ten turns' time. */
  void start(long tick) {
    if (tick > 1) {
      timer.start(tick);
    }
  }

  /** Ends a turn. */
  void stop(long tick) {
    timer.stop(tick);
  }

  /** Prints a line once in every hundredth round and in the last. Rounds count from 1. */
  void roundDecided(int round, int rounds, PrintStream console) {
    if (round != printedRound && (round % ROUNDS_PER_LINE == 0 || round == rounds)) {
      printedRound = round;
      console.println(
          "Up to round "
              + round
              + ": "
              + timer.turns()
              + " turns, mean "
              + Math.round(timer.meanNanos() / NANOS_PER_MICRO)
              + " us, worst "
              + timer.worstNanos() / NANOS_PER_MICRO
              + " us");
      timer.reset();
    }
  }
}
