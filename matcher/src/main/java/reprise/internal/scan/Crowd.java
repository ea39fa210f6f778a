package reprise.internal.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The other robots of a battle, by name: who is a teammate, who lives, and where each was seen. */
public final class Crowd {
  private final List<Sighting> robots = new ArrayList<>();
  private final Map<String, Sighting> byName = new HashMap<>();

  /** The robots that the round began with, less the deaths. A sentry's death makes it too few. */
  private int unburied;

  /** The living that are known by name in this round: teammates, and those that were scanned. */
  private int named;

  /** Brings all back to life, unseen. */
  public void newRound(int others, String[] teammates) {
    unburied = others;
    named = 0;
    for (Sighting robot : robots) {
      robot.teammate = false;
      robot.dead = false;
      robot.seen = false;
    }
    for (String name : teammates) {
      Sighting robot = meet(name);
      named += robot.teammate ? 0 : 1;
      robot.teammate = true;
    }
  }

  /** Returns the number of robots that have ever been named. */
  public int size() {
    return robots.size();
  }

  public Sighting get(int index) {
    return robots.get(index);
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

  /** Takes a scan of a robot, and returns whether it is that robot's newest. */
  public boolean onScan(Sighting robot, long tick, double x, double y) {
    named += robot.dead || robot.seen || robot.teammate ? 0 : 1;
    return robot.onScan(tick, x, y);
  }

  /** Notes a death, once however often it is told. */
  public void bury(String name) {
    Sighting robot = meet(name);
    if (!robot.dead) {
      unburied--;
      named -= robot.seen || robot.teammate ? 1 : 0;
    }
    robot.dead = true;
  }

  /** Returns the number of other robots that live, seen or not. It is never below 1. */
  public int alive() {
    return Math.max(1, Math.max(unburied, named));
  }
}
