package reprise.internal.store;

import java.util.List;
import reprise.internal.guns.ReplayGun;
import reprise.internal.weigh.Metric;

/**
 * The replay guns' learned weights, each as a ratio to its prior. A gun goes by a hash of its name,
 * and a weight by its id. One that this release does not know is passed over, and one that the file
 * does not have keeps its prior.
 */
final class SavedWeights {
  private static final int NAME_BITS = 16;

  /** The step of a ratio's logarithm. */
  private static final double RATIO_STEP = 0.2;

  private SavedWeights() {}

  /** A 1 starts each gun, and a 0 ends them. Each id is a gap from the last, and 0 ends them. */
  static void write(Coder coder, List<ReplayGun> guns) {
    NumberModel gaps = new NumberModel();
    NumberModel ratios = new NumberModel();
    for (ReplayGun gun : guns) {
      coder.bits(1, 1);
      coder.bits(NAME_BITS, hash(gun));
      int last = -1;
      for (int id = 0; id < Metric.IDS; id++) {
        double ratio = gun.metric.ratio(id);
        int steps = Double.isNaN(ratio) ? 0 : (int) Math.round(Math.log(ratio) / RATIO_STEP);
        if (steps != 0) {
          gaps.unsigned(coder, id - last);
          ratios.signed(coder, steps);
          last = id;
        }
      }
      gaps.unsigned(coder, 0);
    }
    coder.bits(1, 0);
  }

  /** Reads them all, and sets those of these guns. */
  static void read(Coder coder, List<ReplayGun> guns) {
    NumberModel gaps = new NumberModel();
    NumberModel ratios = new NumberModel();
    while (coder.bits(1, 0) == 1 && !coder.isSpent()) {
      int name = coder.bits(NAME_BITS, 0);
      int id = -1;
      int gap = gaps.unsigned(coder, 0);
      for (; gap > 0 && !coder.isSpent(); gap = gaps.unsigned(coder, 0)) {
        id = Math.min(Metric.IDS, id + gap);
        double ratio = Math.exp(RATIO_STEP * ratios.signed(coder, 0));
        for (ReplayGun gun : guns) {
          if (hash(gun) == name && !coder.isSpent()) {
            gun.metric.setRatio(id, ratio);
          }
        }
      }
    }
  }

  /** Reads them all, and writes them as they were. */
  static void copy(Coder from, Coder to) {
    NumberModel gapsRead = new NumberModel();
    NumberModel ratiosRead = new NumberModel();
    NumberModel gaps = new NumberModel();
    NumberModel ratios = new NumberModel();
    while (from.bits(1, 0) == 1 && !from.isSpent()) {
      to.bits(1, 1);
      to.bits(NAME_BITS, from.bits(NAME_BITS, 0));
      int gap = gapsRead.unsigned(from, 0);
      for (; gap > 0 && !from.isSpent(); gap = gapsRead.unsigned(from, 0)) {
        int steps = ratiosRead.signed(from, 0);
        if (!from.isSpent()) {
          gaps.unsigned(to, gap);
          ratios.signed(to, steps);
        }
      }
      gaps.unsigned(to, 0);
    }
    to.bits(1, 0);
  }

  /** The hash of a string is the same in every JVM. */
  private static int hash(ReplayGun gun) {
    return gun.name.hashCode() & ((1 << NAME_BITS) - 1);
  }
}
