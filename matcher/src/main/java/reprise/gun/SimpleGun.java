package reprise.gun;

import java.util.Objects;
import reprise.internal.Require;
import reprise.internal.guns.SimpleAim;
import reprise.internal.scan.Scan;
import reprise.internal.scan.ScanOrder;
import reprise.internal.scan.Track;
import reprise.physics.Physics;

/** The guns that need no history. A {@link PatternGun} falls back on one of them. */
public enum SimpleGun {
  /** Fires at where the enemy is. */
  HEAD_ON("head-on"),

  /** Fires at where the enemy gets to with its present velocity, stopping at a wall. */
  LINEAR("linear"),

  /** Fires at where the enemy gets to with its present velocity and turn, stopping at a wall. */
  CIRCULAR("circular");

  private final String label;

  SimpleGun(String label) {
    this.label = label;
  }

  /** Returns the name that {@link Aim#gun} and the command line use. */
  public String label() {
    return label;
  }

  /** Returns a new gun of this kind, which takes and returns that platform's headings. */
  public Gun create(Platform platform) {
    return new Standalone(simpleAim(), Objects.requireNonNull(platform, "platform").physics());
  }

  SimpleAim simpleAim() {
    return new SimpleAim(this != HEAD_ON, this == CIRCULAR);
  }

  private static final class Standalone implements Gun, ScanOrder.Receiver, Track.Listener {
    private final Physics physics;
    private final Track track;
    private final SimpleAim simpleAim;
    private final ScanOrder scans = new ScanOrder(this);

    Standalone(SimpleAim simpleAim, Physics physics) {
      this.physics = physics;
      track = new Track(physics);
      this.simpleAim = simpleAim;
    }

    @Override
    public void newRound(double fieldWidth, double fieldHeight) {
      Require.field(fieldWidth, fieldHeight);
      scans.newRound(fieldWidth, fieldHeight);
    }

    @Override
    public void scan(
        long tick,
        double myX,
        double myY,
        double enemyX,
        double enemyY,
        double enemyHeading,
        double enemyVelocity,
        double enemyEnergy) {
      Arguments.scan(myX, myY, enemyX, enemyY, enemyHeading, enemyVelocity, enemyEnergy);
      scans.scan(tick, myX, myY, enemyX, enemyY, enemyHeading, enemyVelocity, enemyEnergy);
    }

    @Override
    public void onRound(double width, double height) {
      track.newRound(width, height);
    }

    @Override
    public void onScan(Scan scan) {
      track.scan(scan, this);
    }

    @Override
    public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
      Arguments.aim(fromX, fromY);
      double firedPower = Arguments.power(power);
      int delay = Arguments.delay(delayTicks);
      scans.flush();
      return physics.fromRadians(simpleAim.aimRadians(track, fromX, fromY, firedPower, delay));
    }
  }
}
