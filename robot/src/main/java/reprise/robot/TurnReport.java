package reprise.robot;

import java.io.PrintStream;
import reprise.budget.TurnTimer;

/** Times the robot's turns through a battle, and prints them to its console now and then. */
public final class TurnReport {
  private static final int ROUNDS_PER_LINE = 100;
  private static final int NANOS_PER_MICRO = 1000;

  private final TurnTimer timer = new TurnTimer();

  /** Starts a turn. A round's first is left out, since the engine gives it ten turns' time. */
  public void start(long tick) {
    if (tick > 1) {
      timer.start();
    }
  }

  /** Ends a turn. */
  public void stop() {
    timer.stop();
  }

  /** Prints a line after every hundredth round and after the last. Rounds count from 1. */
  public void roundEnded(int round, int rounds, PrintStream console) {
    if (round % ROUNDS_PER_LINE == 0 || round == rounds) {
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
