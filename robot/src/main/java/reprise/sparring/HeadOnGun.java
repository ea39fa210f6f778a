package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;

/** Fires at where its enemy is. */
public final class HeadOnGun extends Marksman {
  /** Called by the engine. */
  public HeadOnGun() {
    super(SimpleGun.HEAD_ON.create(Platform.CLASSIC));
  }
}
