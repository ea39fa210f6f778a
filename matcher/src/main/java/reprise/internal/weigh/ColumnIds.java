package reprise.internal.weigh;

import reprise.internal.features.Features;
import reprise.internal.model.Columns;

/** The ids under which a saved gun keeps its weights. An id is never given another meaning. */
final class ColumnIds {
  private static final int NONE = -1;
  private static final int FIRST_FEATURE_ID = 16;

  private static final int[] COLUMNS = {
    Columns.AGE,
    Columns.BLOCKED,
    Columns.BLOCKED_FOR,
    Columns.HITS,
    Columns.HITS + 1,
    Columns.VISITS,
    Columns.VISITS + 1,
    Columns.STALENESS,
    Columns.MISMATCH,
    Columns.GUESS_FACTOR,
    Columns.SHIFT,
  };

  /** Add a new feature last, and put {@link #NONE} for one that has gone. */
  private static final int[] FEATURES = {
    Features.ACCELERATION,
    Features.RETREAT,
    Features.TURN,
    Features.SPEED,
    Features.SINCE_BRAKING,
    Features.FROM_SHOT,
    Features.WALL_AHEAD,
    Features.ORBIT_AHEAD,
    Features.SINCE_REVERSAL,
    Features.FLIGHT,
    Features.NEAREST_WALL,
    NONE,
    Features.SINCE_BREAK,
    NONE,
    Features.MEAN_TURN,
    NONE,
    Features.SHORT_TRAVEL,
    Features.LONG_TRAVEL,
    Features.ESCAPE_AHEAD,
    Features.ESCAPE_BEHIND,
    Features.TO_CENTRE,
    Features.WALL_BEHIND,
    Features.MY_LATERAL,
    Features.MY_ADVANCE,
    Features.SINCE_SPEED_CHANGE,
    Features.SINCE_SHOT,
    Features.ENERGY,
    Features.SINCE_HIT,
    Features.GUESS_FACTOR,
    Features.LAST_GUESS_FACTOR,
    Features.DIAGONAL,
  };

  private ColumnIds() {}

  /** Returns the column of an id, or a negative number for one that is unknown. */
  static int column(int id) {
    if (id < COLUMNS.length) {
      return COLUMNS[id];
    }
    int place = id - FIRST_FEATURE_ID;
    boolean known = place >= 0 && place < FEATURES.length && FEATURES[place] != NONE;
    return known ? Columns.FIRST_FEATURE + FEATURES[place] : NONE;
  }
}
