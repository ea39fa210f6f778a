package reprise.bench.recordings.format.csv;

import java.util.Locale;

/** The columns of a recording's CSV. */
enum Column {
  ROUND,
  TICK,
  X,
  Y,
  HEADING,
  VELOCITY,
  ENERGY,
  SHOOTER_X,
  SHOOTER_Y,
  SHOOTER_GUN_HEAT,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  SHOT_HEADING;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean required() {
    return this != FIELD_WIDTH && this != FIELD_HEIGHT && this != SHOT_HEADING;
  }

  /** Whether a header cell names this column, whatever its letter case, quotes and spacing. */
  boolean isNamedBy(String cell) {
    return plain(cell).equals(plain(name()));
  }

  /** A text's letters and digits, in lower case. */
  static String plain(String text) {
    return text.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
  }
}
