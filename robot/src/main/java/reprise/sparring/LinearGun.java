package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;

/** Fires at where its enemy gets to in a straight line. */
public final class LinearGun extends Marksman {
  /** Called by the engine. */
  public LinearGun() {
    super(SimpleGun.LINEAR.create(Platform.CLASSIC));
  }
}
