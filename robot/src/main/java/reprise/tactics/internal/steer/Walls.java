package reprise.tactics.internal.steer;

import reprise.physics.Physics;

/** Where the walls let a robot's middle be. */
public final class Walls {
  private Walls() {}

  /** Returns the nearest such coordinate, along a side of the field of this length. */
  public static double inside(double position, double side) {
    double most = side - Physics.HALF_WIDTH;
    return position < Physics.HALF_WIDTH ? Physics.HALF_WIDTH : position > most ? most : position;
  }
}
