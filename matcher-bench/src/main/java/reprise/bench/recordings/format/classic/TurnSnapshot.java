package reprise.bench.recordings.format.classic;

import java.io.Serializable;

/** Stands in for the engine's class of this name. Its robots and bullets are read before it. */
final class TurnSnapshot implements Serializable {
  private static final long serialVersionUID = 1L;

  int round;
  int turn;
}
