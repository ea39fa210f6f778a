package reprise.internal.aim;

import reprise.internal.physics.Wave;

/** One aim, kept until its wave has passed the enemy and shows which virtual guns were right. */
final class Shot {
  final Wave wave = new Wave();

  /** The {@link Context} that it was aimed in. */
  final int[] features = new int[Context.FEATURES];

  /** By replay gun. */
  final Paths[] paths;

  /** Where each virtual gun would have fired, or NaN if it had nothing to say. */
  final double[] offsets;

  long scanTick;

  /** Where the ensemble fired, and the chance that its density gave. */
  double offset;

  double chance;

  /** The virtual gun that did most for that. */
  int leader;

  Shot(ReplayGun[] replayGuns, int guns) {
    paths = new Paths[replayGuns.length];
    for (int gun = 0; gun < paths.length; gun++) {
      paths[gun] = new Paths(replayGuns[gun].frames.length);
    }
    offsets = new double[guns];
  }

  boolean hitAt(double offset) {
    return offset >= wave.low && offset <= wave.high;
  }
}
