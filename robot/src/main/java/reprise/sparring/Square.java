package reprise.sparring;

/** Drives around a square of 200, and stops to turn at each corner. */
public final class Square extends Scripted {
  /** Called by the engine. */
  public Square() {}

  @Override
  public void run() {
    while (true) {
      goToMiddle(-100, -100);
      goToMiddle(-100, 100);
      goToMiddle(100, 100);
      goToMiddle(100, -100);
    }
  }
}
