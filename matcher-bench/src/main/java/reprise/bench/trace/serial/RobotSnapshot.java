package reprise.bench.trace.serial;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Stands in for the engine's class of this name. */
public final class RobotSnapshot implements Serializable {
  private static final long serialVersionUID = 2L;

  public @Nullable String name;
  public int robotIndex;
  public double x;
  public double y;
  public double bodyHeading;
  public double velocity;
  public double energy;
  public double gunHeat;

  @Nullable RobotState state;

  public boolean isAlive() {
    return state != RobotState.DEAD;
  }
}
