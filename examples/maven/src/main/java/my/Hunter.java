package my;

import reprise.classic.Classic;
import reprise.gun.PatternGun;
import reprise.tactics.Pilot;

/** Reprise's tactics, with a gun that has two settings of its own. */
public class Hunter extends robocode.AdvancedRobot {
  static final PatternGun gun = PatternGun.builder().capacity(200_000).window(24).build();
  static final Pilot pilot = Pilot.builder().all().gun(gun).build();

  public void run() {
    Classic.attach(this, pilot);
    while (true) execute();
  }
}
