package reprise.robot.move.duel;

/** Guess factors from earlier waves, each with its moment's features. The oldest is evicted. */
final class Sightings {
  /** A sighting that has faded to this is left out, with all before it. */
  private static final float FADED = 1e-3f;

  private final float[] features;
  private final float[] guessFactors;
  private int count;

  Sightings(int capacity) {
    features = new float[capacity * Moment.FEATURES];
    guessFactors = new float[capacity];
  }

  void add(Incoming shot, double offset) {
    int slot = count++ % guessFactors.length;
    System.arraycopy(shot.features, 0, features, slot * Moment.FEATURES, Moment.FEATURES);
    guessFactors[slot] = (float) (offset / shot.escapeOffset);
  }

  /**
   * Adds each sighting to a spread, by how like this shot's its moment was.
   *
   * @param weights what a difference in each feature counts
   * @param keep what a sighting keeps of its weight at each later one
   */
  void recall(Incoming shot, float[] weights, float keep, Spread out) {
    float fade = 1;
    for (int age = 0; age < Math.min(count, guessFactors.length) && fade > FADED; age++) {
      int slot = (count - 1 - age) % guessFactors.length;
      float distance = 1;
      for (int i = 0; i < Moment.FEATURES; i++) {
        float difference = weights[i] * (features[slot * Moment.FEATURES + i] - shot.features[i]);
        distance += difference * difference;
      }
      out.add(guessFactors[slot] * shot.escapeOffset, fade / (distance * distance));
      fade *= keep;
    }
  }
}
