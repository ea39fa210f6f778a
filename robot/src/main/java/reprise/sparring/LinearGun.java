package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;
import reprise.tactics.Pilot;

/** Fires at where its enemy gets to in a straight line. */
public final class LinearGun extends Challenger {
  private static final Pilot PILOT =
      firing(3).gun(SimpleGun.LINEAR.create(Platform.CLASSIC)).build();

  /** Called by the engine. */
  public LinearGun() {
    super(PILOT);
  }
}
