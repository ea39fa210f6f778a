package reprise.control;

import robocode.AdvancedRobot;
import robocode.SkippedTurnEvent;

/**
 * Overruns the turn limit on purpose, every 50 turns. A robot cannot ask for the limit, so this one
 * doubles its work until it skips a turn, and halves it again well before the 30 skips in a row
 * that would get it stopped. If it skips nothing, the limit is off.
 */
public final class Slow extends AdvancedRobot {
  private static final int TURNS_BETWEEN_OVERRUNS = 50;
  private static final int PLENTY_OF_SKIPS = 4;
  private static final long LEAST_WORK_NANOS = 2_000_000;

  private long workNanos = LEAST_WORK_NANOS;
  private int skips;

  @Override
  public void run() {
    while (true) {
      skips = 0;
      long start = System.nanoTime();
      while (System.nanoTime() - start < workNanos) {
        // Busy, as slow code is.
      }
      for (int turn = 0; turn < TURNS_BETWEEN_OVERRUNS; turn++) {
        execute();
      }
      if (skips == 0) {
        workNanos *= 2;
      } else if (skips > PLENTY_OF_SKIPS) {
        workNanos = Math.max(LEAST_WORK_NANOS, workNanos / 2);
      }
    }
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    skips++;
  }
}
