package reprise.bench.report;

import java.util.Set;
import reprise.gun.Gun;
import reprise.gun.SimpleGun;
import reprise.internal.aim.Ensemble;
import reprise.internal.aim.Part;
import reprise.internal.aim.Settings;
import reprise.internal.aim.Track;

/** The default gun with some of its parts left out, which the public builder does not offer. */
final class PartialGun implements Gun {
  private final Track track = new Track();
  private final Gun fallback = SimpleGun.CIRCULAR.create();
  private final double[] fallbackRadians = new double[1];
  private final Ensemble ensemble;

  PartialGun(Set<Part> omitted) {
    Settings settings = new Settings();
    settings.omitted.addAll(omitted);
    ensemble = new Ensemble(settings, track, new String[] {SimpleGun.CIRCULAR.label()});
  }

  @Override
  public void newRound(double width, double height) {
    track.newRound(width, height);
    fallback.newRound(width, height);
  }

  @Override
  public void scan(
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double headingRadians,
      double velocity,
      double energy) {
    track.scan(tick, myX, myY, x, y, headingRadians, velocity, energy, ensemble);
    fallback.scan(tick, myX, myY, x, y, headingRadians, velocity, energy);
  }

  @Override
  public double aimRadians(double x, double y, double power, int delayTicks) {
    fallbackRadians[0] = fallback.aimRadians(x, y, power, delayTicks);
    return track.isDisabled()
        ? fallbackRadians[0]
        : ensemble.aimRadians(x, y, power, delayTicks, fallbackRadians);
  }

  @Override
  public void fired(double power) {
    ensemble.fired(power);
  }
}
