package reprise.sparring;

import reprise.tactics.Pilot;

/** Stands still and fires power 3, for Targeting Challenge RM. */
public final class Challenger3 extends Challenger {
  private static final Pilot PILOT = withDefaultGun(3);

  /** Called by the engine. */
  public Challenger3() {
    super(PILOT);
  }
}
