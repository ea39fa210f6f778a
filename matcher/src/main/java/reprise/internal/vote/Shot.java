package reprise.internal.vote;

import reprise.internal.features.Features;
import reprise.internal.guns.ReplayGun;
import reprise.internal.weigh.Paths;
import reprise.internal.weigh.WaveHistory;
import reprise.physics.Wave;

/** One aim, kept until its wave has passed the enemy and shows which virtual guns were right. */
public final class Shot {
  public final Wave wave = new Wave();

  /** The {@link Features} that it was aimed at, and the way that the enemy was circling. */
  public final int[] features = new int[Features.COUNT];

  int side;

  /** By replay gun. */
  public final Paths[] paths;

  /** Where each virtual gun would have fired, or NaN if it abstained. */
  final double[] offsets;

  /** By virtual gun: whether it was not asked, to save its work. */
  final boolean[] rested;

  long scanTick;

  /** Where the bullet really went, or NaN for a wave that has none. */
  double bulletOffset;

  /** Where the ensemble aimed, and the chance that its density gave. */
  double offset;

  double chance;

  /** That chance, calibrated. */
  double confidence;

  /** The virtual gun that did most for that. */
  int leader;

  Shot(ReplayGun[] replayGuns, int guns) {
    paths = new Paths[replayGuns.length];
    for (int gun = 0; gun < paths.length; gun++) {
      paths[gun] = replayGuns[gun].metric.newPaths();
    }
    offsets = new double[guns];
    rested = new boolean[guns];
  }

  /** Adds where the enemy went to a history. */
  public void addVisitTo(WaveHistory history) {
    double middle = (wave.lowRadians() + wave.highRadians()) / 2;
    history.add(side * middle / wave.reachRadians(), features);
  }

  /** Does so if a bullet at this offset hit. */
  public void addHitTo(WaveHistory history, double bulletOffset) {
    if (hitsAt(bulletOffset)) {
      addVisitTo(history);
    }
  }

  /** Returns where the ensemble aimed. */
  public double offset() {
    return offset;
  }

  /** Returns where the bullet went, or NaN if none was fired. */
  public double bulletOffset() {
    return bulletOffset;
  }

  /** Returns the tick of the scan that it was aimed at. */
  public long scanTick() {
    return scanTick;
  }

  /** Returns whether a bullet at an offset has met the enemy. */
  public boolean hitsAt(double offset) {
    return offset >= wave.lowRadians() && offset <= wave.highRadians();
  }
}
