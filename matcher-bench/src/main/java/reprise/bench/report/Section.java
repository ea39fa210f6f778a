package reprise.bench.report;

import java.util.Locale;

/** The parts of a report. Each is one run, with a page of its own, and can be made again alone. */
public enum Section {
  MATCHERS,
  SETTINGS,
  INPUTS,
  JVMS,
  TICKS,
  TURN,
  MEMORY,
  ACCURACY,
  SAVING,
  PARTS;

  /** Whether it measures hit rates, which takes recordings. */
  public boolean needsRecordings() {
    return this == ACCURACY || this == SAVING || this == PARTS;
  }

  /** The name on the command line, and of the page. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
