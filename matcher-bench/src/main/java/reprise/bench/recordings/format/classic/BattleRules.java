package reprise.bench.recordings.format.classic;

import java.io.Serializable;

/** Stands in for the engine's class of this name. */
final class BattleRules implements Serializable {
  private static final long serialVersionUID = 1L;

  int battlefieldWidth;
  int battlefieldHeight;
}
