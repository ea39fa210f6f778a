package reprise.sparring;

import reprise.gun.Platform;
import reprise.gun.SimpleGun;

/** Fires at where its enemy gets to with its present velocity and turn. */
public final class CircularGun extends Marksman {
  /** Called by the engine. */
  public CircularGun() {
    super(SimpleGun.CIRCULAR.create(Platform.CLASSIC));
  }
}
