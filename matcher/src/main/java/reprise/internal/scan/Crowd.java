package reprise.internal.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The other robots of a battle, by name: who is a teammate, who lives, and where each was seen. */
public final class Crowd {
  private final List<Sighting> robots = new ArrayList<>();
  private final Map<String, Sighting> byName = new HashMap<>();
  private int alive;
  double myX;
  double myY;

  /** Brings all back to life, unseen. */
  public void newRound(int others, String[] teammates) {
    alive = others;
    for (Sighting robot : robots) {
      robot.teammate = false;
      robot.dead = false;
      robot.seen = false;
    }
    for (String name : teammates) {
      meet(name).teammate = true;
    }
  }

  /** Returns the number of robots that have ever been named. */
  public int size() {
    return robots.size();
  }

  public Sighting get(int index) {
    return robots.get(index);
  }

  public @Nullable Sighting find(String name) {
    return byName.get(name);
  }

  /** Returns the robot of this name, which is added if it is new. */
  public Sighting meet(String name) {
    Sighting robot = byName.get(name);
    if (robot == null) {
      robot = new Sighting(name);
      robots.add(robot);
      byName.put(name, robot);
    }
    return robot;
  }

  /** Notes where we are. */
  public void place(double x, double y) {
    myX = x;
    myY = y;
  }

  /** Notes a death, once however often it is told. */
  public void bury(String name) {
    Sighting robot = meet(name);
    alive -= robot.dead ? 0 : 1;
    robot.dead = true;
  }

  /** Returns the number of other robots that live, seen or not. It is never below 1. */
  public int alive() {
    return Math.max(1, alive);
  }
}
