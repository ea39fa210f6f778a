package reprise.control;

import robocode.AdvancedRobot;

/** Does nothing but take its turns, so any turn that it skips was lost by the machine. */
public final class Idle extends AdvancedRobot {
  @Override
  public void run() {
    while (true) {
      execute();
    }
  }
}
