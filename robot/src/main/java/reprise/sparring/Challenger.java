package reprise.sparring;

import reprise.classic.Classic;
import reprise.gun.MeleeGun;
import reprise.tactics.Pilot;
import robocode.AdvancedRobot;

/** A gun by the challenges' rules: it stands still, and fires one power whenever cool. */
public abstract class Challenger extends AdvancedRobot {
  private final Pilot pilot;

  Challenger(Pilot pilot) {
    this.pilot = pilot;
  }

  /** A radar and a power, to which a gun is added. */
  static Pilot.Builder firing(double power) {
    return Pilot.builder()
        .radar()
        .firepower((turn, distance, targetEnergy) -> Math.min(power, turn.energy()));
  }

  static Pilot withDefaultGun(double power) {
    return firing(power).gun(MeleeGun.builder().build()).build();
  }

  @Override
  public final void run() {
    Classic.attach(this, pilot);
    while (true) {
      execute();
    }
  }
}
