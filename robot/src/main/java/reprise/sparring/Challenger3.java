package reprise.sparring;

/** Stands still and fires power 3, for Targeting Challenge RM. */
public final class Challenger3 extends Challenger {
  /** Called by the engine. */
  public Challenger3() {
    super(3);
  }
}
