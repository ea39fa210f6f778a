package my;

import reprise.budget.TurnTimer;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/**
 * Times its turns in the two ways that TurnTimer describes: with a loop in even rounds, and with a
 * run() that only waits in odd ones. It also times its own work, and prints the two side by side.
 */
public class Timed extends AdvancedRobot {
  private static final int LAST_TICK = 40;
  private static final TurnTimer timer = new TurnTimer();
  private long workTick;
  private long workNanos;

  @Override
  public void run() {
    final boolean waits = getRoundNum() % 2 == 1;
    addCustomEvent(
        new Condition("timer", 0) {
          @Override
          public boolean test() {
            timer.start(getTime());
            return waits;
          }
        });
    while (waits) {
      turnRadarRightRadians(Double.POSITIVE_INFINITY);
    }
    setTurnRadarRightRadians(Double.POSITIVE_INFINITY);
    while (true) {
      work();
      report("loop", timer.stop(getTime()));
      execute();
    }
  }

  @Override
  public void onStatus(StatusEvent event) {
    work();
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    work();
  }

  @Override
  public void onCustomEvent(CustomEvent event) {
    report("waits", timer.stop(getTime()));
  }

  private void work() {
    workNanos = getTime() == workTick ? workNanos : 0;
    workTick = getTime();
    long start = System.nanoTime();
    while (workTick <= LAST_TICK && System.nanoTime() - start < 300_000) {}
    workNanos += System.nanoTime() - start;
  }

  private void report(String way, long timedNanos) {
    if (getTime() <= LAST_TICK) {
      out.println("timed " + way + " " + getTime() + " " + timedNanos + " " + workNanos);
    }
  }
}
