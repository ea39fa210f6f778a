package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;
import reprise.tactics.Pilot;

/** Fires at where its enemy is. */
public final class HeadOnGun extends Challenger {
  private static final Pilot PILOT =
      firing(3).gun(SimpleGun.HEAD_ON.create(Platform.CLASSIC)).build();

  /** Called by the engine. */
  public HeadOnGun() {
    super(PILOT);
  }
}
