package reprise.sparring;

/** Drives 160 units forwards and back, across the middle of the field. */
public final class Oscillator extends Scripted {
  /** Called by the engine. */
  public Oscillator() {}

  @Override
  public void run() {
    goToMiddle(0, -80);
    face(0);
    while (true) {
      ahead(160);
      back(160);
    }
  }
}
