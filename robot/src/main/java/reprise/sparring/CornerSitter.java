package reprise.sparring;

/** Drives to the nearest corner, and stays there. */
public final class CornerSitter extends Scripted {
  /** Called by the engine. */
  public CornerSitter() {}

  @Override
  public void run() {
    double width = getBattleFieldWidth();
    double height = getBattleFieldHeight();
    goTo(getX() < width / 2 ? 25 : width - 25, getY() < height / 2 ? 25 : height - 25);
    while (true) {
      execute();
    }
  }
}
