package reprise.bench.trace.serial;

import java.io.Serializable;

/** Stands in for the engine's class of this name. */
public final class BattleRules implements Serializable {
  private static final long serialVersionUID = 1L;

  public int battlefieldWidth;
  public int battlefieldHeight;
}
