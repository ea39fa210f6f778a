package reprise.tactics.internal.wave;

import reprise.physics.Wave;
import reprise.tactics.internal.world.Shot;

/** A wave from the enemy, with or without a bullet, and the features of the moment of its aim. */
public class AimedWave extends Shot {
  /** Its line of sight is the one that the enemy aimed along. */
  public final Wave wave = new Wave();

  public final double[] features = new double[SurfingFeatures.FEATURES];

  /** +1 if we were circling clockwise, and -1 if not. */
  public int side;

  /** How far we could get that way, and the other way, with the walls. */
  public double aheadRadians;

  public double behindRadians;

  /** Where the wave that passed us last had met us, in escape angles clockwise. */
  public double lastVisit;

  /** Whether it has a bullet. */
  public boolean real;

  AimedWave() {}

  /** The guess factor of an offset: by the walls if {@code precise}, else by the escape angle. */
  public final double guessFactor(double offset, boolean precise) {
    return side * offset / scale(side * offset, precise);
  }

  /** The inverse of {@link #guessFactor}. */
  public final double offset(double guessFactor, boolean precise) {
    return side * guessFactor * scale(guessFactor, precise);
  }

  /** The moves that we will have made since the shot, by a tick. */
  public final int moves(long now) {
    return (int) (now - tick);
  }

  private double scale(double ahead, boolean precise) {
    return !precise ? wave.maxEscapeRadians() : ahead > 0 ? aheadRadians : behindRadians;
  }
}
