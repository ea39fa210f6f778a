package reprise.bench.recordings.format.classic;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Stands in for the engine's class of this name. */
final class RobotSnapshot implements Serializable {
  private static final long serialVersionUID = 2L;

  @Nullable String name;
  int robotIndex;
  double x;
  double y;
  double bodyHeading;
  double velocity;
  double energy;
  double gunHeat;
  double gunHeading;

  @Nullable RobotState state;

  boolean isAlive() {
    return state != RobotState.DEAD;
  }
}
