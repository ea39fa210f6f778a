package reprise.tactics.internal.wave;

/**
 * What learns from the {@link EnemyWaves}. They use each object again, so it copies what it keeps.
 */
public interface WaveListener {
  /** Takes each moment in turn, up to the one that a shot seen now was aimed in. */
  void onMoment(SurfingFeatures aimed);

  /** Takes the offset at which a tick wave met us, as the enemy knew it in the latest moment. */
  void onVisit(AimedWave wave, double offset);

  /** Takes a new wave, seen or expected, and the moment of its aim. */
  void onFired(SurfingFeatures aimed, EnemyWave shot);

  /** Takes the offset of a bullet that hit us, or else a bullet of ours. */
  void onFound(EnemyWave shot, double offset, boolean hit);

  /** Takes a real wave that has passed us. */
  void onPassed(EnemyWave shot);
}
