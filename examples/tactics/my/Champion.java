package my;

import reprise.classic.Classic;
import reprise.tactics.Pilot;

public class Champion extends robocode.TeamRobot {
  static final Pilot pilot = Pilot.builder().all().build();

  public void run() {
    Classic.attach(this, pilot);
    while (true) execute();
  }
}
