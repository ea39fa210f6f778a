package reprise.sparring;

/** Stands still and fires power 0.5, for the PatternMatcher Challenge. */
public final class Challenger05 extends Challenger {
  /** Called by the engine. */
  public Challenger05() {
    super(0.5);
  }
}
