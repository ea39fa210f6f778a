package reprise.sparring;

/** Drives clockwise along the walls, and stops to turn in each corner. */
public final class WallRider extends Scripted {
  /** Called by the engine. */
  public WallRider() {}

  @Override
  public void run() {
    double east = getBattleFieldWidth() / 2 - 25;
    double north = getBattleFieldHeight() / 2 - 25;
    while (true) {
      goToMiddle(-east, -north);
      goToMiddle(-east, north);
      goToMiddle(east, north);
      goToMiddle(east, -north);
    }
  }
}
