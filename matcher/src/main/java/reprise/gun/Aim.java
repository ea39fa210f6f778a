package reprise.gun;

import org.jspecify.annotations.Nullable;
import reprise.internal.Require;
import reprise.internal.vote.Ensemble;
import reprise.physics.Physics;

/**
 * Where to fire, which gun said so, and how sure it is. A {@link PatternGun} has one, and its next
 * aim overwrites it: copy the values that you want to keep.
 */
public final class Aim {
  private double heading;
  private double confidence;
  private String gun = "";

  // What searched for this aim, if anything did, and the unit of its headings.
  private @Nullable Ensemble ensemble;
  private Physics physics = Physics.CLASSIC;

  Aim() {}

  /** Returns the heading for the gun in its {@link Platform}'s unit: 0 to 2π, or 0 to 360. */
  public double heading() {
    return heading;
  }

  /** Returns the chance of a hit, from 0 to 1: of the shots given 0.3, about 30 % hit. */
  public double confidence() {
    return confidence;
  }

  /**
   * Returns the chance of a hit at another heading, for a robot that also fires to cast bullet
   * shadows: the confidence, scaled by the gun's density there. Call it before the next scan. After
   * that, and for an aim that took no search of one enemy, every other heading has 0.
   */
  public double chanceAt(double otherHeading) {
    Require.finite("otherHeading", otherHeading);
    if (otherHeading == heading) {
      return confidence;
    }
    return ensemble != null && ensemble.hasAim()
        ? ensemble.chanceAt(physics.toRadians(otherHeading))
        : 0;
  }

  /**
   * Returns the name of the virtual gun that did most for this aim: {@code pattern}, {@code
   * context}, a {@link SimpleGun#label}, the name of a gun of yours, or {@code none} before a
   * round's first scan.
   */
  public String gun() {
    return gun;
  }

  Aim set(double heading, double confidence, String gun) {
    this.heading = heading;
    this.confidence = confidence;
    this.gun = gun;
    ensemble = null;
    return this;
  }

  Aim searchedBy(Ensemble ensemble, Physics physics) {
    this.ensemble = ensemble;
    this.physics = physics;
    return this;
  }

  @Override
  public String toString() {
    return "Aim[heading=" + heading + ", confidence=" + confidence + ", gun=" + gun + "]";
  }
}
