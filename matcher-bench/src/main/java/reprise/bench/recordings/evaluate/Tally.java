package reprise.bench.recordings.evaluate;

/** Shots and hits as they are scored. */
final class Tally {
  private final ConfidenceBins calibration = new ConfidenceBins();
  private long shots;
  private long hits;

  void add(VirtualBullet shot) {
    shots++;
    hits += shot.hit() ? 1 : 0;
    if (!Double.isNaN(shot.confidence())) {
      calibration.add(shot.confidence(), shot.hit());
    }
  }

  long shots() {
    return shots;
  }

  Score score(long allShots, long ticks, long nanos) {
    return new Score(
        shots, hits, allShots - shots, HitRate.of(hits, shots), ticks, nanos, calibration);
  }
}
