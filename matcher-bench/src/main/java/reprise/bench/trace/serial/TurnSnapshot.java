package reprise.bench.trace.serial;

import java.io.Serializable;

/** Stands in for the engine's class of this name. Its robots and bullets are read before it. */
public final class TurnSnapshot implements Serializable {
  private static final long serialVersionUID = 1L;

  public int round;
  public int turn;
}
