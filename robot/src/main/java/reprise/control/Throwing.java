package reprise.control;

import robocode.AdvancedRobot;
import robocode.StatusEvent;

/**
 * Throws twice a round, in the two places that the engine treats differently: in an event handler,
 * after which it plays on, and then in {@code run}, which disables it.
 */
public final class Throwing extends AdvancedRobot {
  private boolean thrownInHandler;

  @Override
  public void run() {
    execute();
    throw new IllegalStateException("thrown on purpose in run");
  }

  @Override
  public void onStatus(StatusEvent event) {
    if (!thrownInHandler) {
      thrownInHandler = true;
      throw new IllegalStateException("thrown on purpose in a handler");
    }
  }
}
