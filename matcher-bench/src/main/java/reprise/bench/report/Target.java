package reprise.bench.report;

import reprise.bench.jmh.Figures;

/** A figure that the project aims for, as a row beside the one measured. */
record Target(boolean atLeast, double bound, String unit) {
  static Target atLeast(double bound, String unit) {
    return new Target(true, bound, unit);
  }

  static Target atMost(double bound, String unit) {
    return new Target(false, bound, unit);
  }

  static void startTable(Page page) {
    page.table(1, "", "Measured", "Target", "Met");
  }

  void addRow(Page page, String what, double measured) {
    boolean met = atLeast ? measured >= bound : measured <= bound;
    page.row(
        what,
        Figures.of(measured) + unit,
        (atLeast ? "at least " : "at most ") + Figures.of(bound) + unit,
        met ? "yes" : "no");
  }
}
