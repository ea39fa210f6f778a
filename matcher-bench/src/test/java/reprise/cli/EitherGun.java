package reprise.cli;

import reprise.gun.Gun;
import reprise.gun.Platform;
import reprise.gun.SimpleGun;

/** A user's gun for both games: linear aim. */
public final class EitherGun implements Gun {
  private final Gun gun;

  public EitherGun(Platform platform) {
    gun = SimpleGun.LINEAR.create(platform);
  }

  @Override
  public void newRound(double width, double height) {
    gun.newRound(width, height);
  }

  @Override
  public void scan(
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double heading,
      double velocity,
      double energy) {
    gun.scan(tick, myX, myY, x, y, heading, velocity, energy);
  }

  @Override
  public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
    return gun.aimHeading(fromX, fromY, power, delayTicks);
  }
}
