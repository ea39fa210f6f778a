package reprise.bench.trace.serial;

import java.io.Serializable;

/** Stands in for the engine's class of this name. */
public final class BulletSnapshot implements Serializable {
  private static final long serialVersionUID = 2L;

  public int ownerIndex;
  public double x;
  public double y;
}
