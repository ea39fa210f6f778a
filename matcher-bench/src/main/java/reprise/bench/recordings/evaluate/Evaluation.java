package reprise.bench.recordings.evaluate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.Aim;
import reprise.gun.Gun;
import reprise.gun.PatternGun;
import reprise.physics.Physics;

/**
 * One recording replayed through one fresh gun. The gun sees each row in turn and aims wherever the
 * recorded shooter fired; its bullets fly through the rows that follow. It holds two rows and the
 * bullets in flight, however long the recording.
 */
public final class Evaluation {
  /** Follows an evaluation shot by shot. */
  public interface Watcher {
    /** The gun has aimed from a row. Only a {@link PatternGun} gives an {@code aim}. */
    default void onAim(VirtualBullet shot, Gun gun, @Nullable Aim aim, Row from) {}

    /** A shot's wave has passed the target, or the rows have broken off. */
    default void onOver(VirtualBullet shot) throws IOException {}
  }

  private final Gun gun;
  private final Watcher watcher;
  private final GunHeat heat = new GunHeat();
  private final List<VirtualBullet> inFlight = new ArrayList<>();
  private final Tally all = new Tally();
  private final Tally fullPower = new Tally();
  private int round = -1;
  private long ticks;
  private long nanos;

  private Evaluation(Gun gun, Watcher watcher) {
    this.gun = gun;
    this.watcher = watcher;
  }

  /**
   * Scores the shots. If most have power 3, the others were fired with a challenger's last energy,
   * and are scored only with {@code anyPower}.
   */
  public static Score run(Recording recording, NamedGun gun, boolean anyPower) throws IOException {
    return run(recording, gun, anyPower, new Watcher() {});
  }

  /** Scores the shots, and shows every one to a watcher. */
  public static Score run(Recording recording, NamedGun gun, boolean anyPower, Watcher watcher)
      throws IOException {
    try (RowReader rows = recording.open()) {
      return run(recording.name(), rows, gun, anyPower, watcher);
    }
  }

  /** Scores the shots of some rows of a recording. */
  public static Score run(String name, RowReader rows, NamedGun gun) throws IOException {
    return run(name, rows, gun, false);
  }

  /** The same, and with {@code anyPower} also the weak shots among them. */
  public static Score run(String name, RowReader rows, NamedGun gun, boolean anyPower)
      throws IOException {
    return run(name, rows, gun, anyPower, new Watcher() {});
  }

  private static Score run(
      String name, RowReader rows, NamedGun gun, boolean anyPower, Watcher watcher)
      throws IOException {
    Row row = Objects.requireNonNull(rows.next(), "readers refuse an empty recording");
    Evaluation run = new Evaluation(gun.source().apply(row.field().platform()), watcher);
    while (row != null) {
      Row next = rows.next();
      boolean unbroken = next != null && next.follows(row);
      try {
        run.tick(row, next != null && unbroken ? next : row);
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
        throw new BadInputException(
            "%s, round %d, tick %d: the gun %s failed: %s"
                .formatted(name, row.round(), row.tick(), gun.name(), describe(e)),
            e);
      }
      run.settle(!unbroken);
      row = next;
    }
    boolean mostlyFull = 2 * run.fullPower.shots() > run.all.shots();
    return (mostlyFull && !anyPower ? run.fullPower : run.all)
        .score(run.all.shots(), run.ticks, run.nanos);
  }

  /** Plays a row. Where the rows break off, {@code after} is the same one, and shows no shot. */
  private void tick(Row row, Row after) {
    double power = heat.powerFired(row, after);
    long start = System.nanoTime();
    if (row.round() != round) {
      round = row.round();
      gun.newRound(row.field().width(), row.field().height());
    }
    row.scanWith(gun);
    if (power > 0) {
      inFlight.add(aim(row, power));
      gun.fired(power);
    }
    nanos += System.nanoTime() - start;
    ticks++;
    for (VirtualBullet shot : inFlight) {
      shot.step(row);
    }
  }

  private VirtualBullet aim(Row row, double power) {
    Physics physics = row.field().physics();
    if (gun instanceof PatternGun patternGun) {
      Aim aim = patternGun.aim(row.shooterX(), row.shooterY(), power, 0);
      VirtualBullet shot =
          new VirtualBullet(row, power, physics.toRadians(aim.heading()), aim.confidence());
      watcher.onAim(shot, patternGun, aim, row);
      return shot;
    }
    double heading = gun.aimHeading(row.shooterX(), row.shooterY(), power, 0);
    if (!Double.isFinite(heading)) {
      throw new IllegalStateException("aimHeading returned " + heading);
    }
    VirtualBullet shot = new VirtualBullet(row, power, physics.toRadians(heading), Double.NaN);
    watcher.onAim(shot, gun, null, row);
    return shot;
  }

  /** Scores the shots that are over. At a round's end or a gap, all are, arrived or not. */
  private void settle(boolean brokenOff) throws IOException {
    for (Iterator<VirtualBullet> flying = inFlight.iterator(); flying.hasNext(); ) {
      VirtualBullet shot = flying.next();
      if (brokenOff || shot.passed()) {
        flying.remove();
        watcher.onOver(shot);
        if (shot.arrived()) {
          all.add(shot);
        }
        if (shot.arrived() && shot.power() == GunHeat.FULL_POWER) {
          fullPower.add(shot);
        }
      }
    }
  }

  private static String describe(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    return trace.length == 0 ? fault.toString() : fault + " at " + trace[0];
  }
}
