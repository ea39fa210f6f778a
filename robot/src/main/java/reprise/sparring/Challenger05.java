package reprise.sparring;

import reprise.tactics.Pilot;

/** Stands still and fires power 0.5, for the PatternMatcher Challenge. */
public final class Challenger05 extends Challenger {
  private static final Pilot PILOT = withDefaultGun(0.5);

  /** Called by the engine. */
  public Challenger05() {
    super(PILOT);
  }
}
