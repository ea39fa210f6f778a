package reprise.sparring;

import robocode.MoveCompleteCondition;

/** Drives 180 units while it turns 90 degrees right, and reverses after each such leg. */
public final class Infinity extends Scripted {
  /** Called by the engine. */
  public Infinity() {}

  @Override
  public void run() {
    goToMiddle(0, 0);
    for (double distance = 180; ; distance = -distance) {
      setAhead(distance);
      setTurnRight(90);
      waitFor(new MoveCompleteCondition(this));
    }
  }
}
