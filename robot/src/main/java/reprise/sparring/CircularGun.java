package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;
import reprise.tactics.Pilot;

/** Fires at where its enemy gets to with its present velocity and turn. */
public final class CircularGun extends Challenger {
  private static final Pilot PILOT =
      firing(3).gun(SimpleGun.CIRCULAR.create(Platform.CLASSIC)).build();

  /** Called by the engine. */
  public CircularGun() {
    super(PILOT);
  }
}
