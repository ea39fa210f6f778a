package reprise.sparring;

/** Drives around the middle of the field at full speed, on a circle of radius 115. */
public final class Circle extends Scripted {
  /** Called by the engine. */
  public Circle() {}

  @Override
  public void run() {
    goToMiddle(-115, 0);
    face(0);
    while (true) {
      setAhead(100);
      setTurnRight(4);
      execute();
    }
  }
}
