package reprise.bench.evaluate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import reprise.bench.BadInputException;
import reprise.bench.trace.Recording;
import reprise.bench.trace.Row;
import reprise.bench.trace.RowReader;
import reprise.gun.Aim;
import reprise.gun.Gun;
import reprise.gun.PatternGun;

/**
 * One recording replayed through one fresh gun. The gun sees each row in turn and aims wherever the
 * recorded shooter fired; its bullets fly through the rows that follow. It holds two rows and the
 * bullets in flight, however long the recording.
 */
public final class Evaluation {
  private final Gun gun;
  private final boolean anyPower;
  private final GunHeat heat = new GunHeat();
  private final List<Shot> inFlight = new ArrayList<>();
  private final Calibration calibration = new Calibration();
  private int round = -1;
  private long shots;
  private long hits;
  private long ticks;
  private long nanos;

  private Evaluation(Gun gun, boolean anyPower) {
    this.gun = gun;
    this.anyPower = anyPower;
  }

  /** Scores the shots of power 3, or with {@code anyPower} all of them. */
  public static Score run(Recording recording, NamedGun gun, boolean anyPower) throws IOException {
    Evaluation run = new Evaluation(gun.source().get(), anyPower);
    try (RowReader rows = recording.open()) {
      Row row = rows.next();
      while (row != null) {
        Row next = rows.next();
        boolean unbroken = next != null && next.follows(row);
        try {
          run.tick(row, next != null && unbroken ? run.heat.powerFired(row, next) : 0);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
          throw new BadInputException(
              "%s, round %d, tick %d: the gun %s failed: %s"
                  .formatted(recording.name(), row.round(), row.tick(), gun.name(), describe(e)),
              e);
        }
        run.settle(!unbroken);
        row = next;
      }
    }
    return new Score(
        run.shots,
        run.hits,
        Estimate.of(run.hits, run.shots),
        run.ticks,
        run.nanos,
        run.calibration);
  }

  private void tick(Row row, double power) {
    long start = System.nanoTime();
    if (row.round() != round) {
      round = row.round();
      gun.newRound(row.field().width(), row.field().height());
    }
    gun.scan(
        row.tick(),
        row.shooterX(),
        row.shooterY(),
        row.x(),
        row.y(),
        row.headingRadians(),
        row.velocity(),
        row.energy());
    if (power > 0) {
      fire(row, power);
    }
    nanos += System.nanoTime() - start;
    ticks++;
    for (Shot shot : inFlight) {
      shot.step(row);
    }
  }

  private void fire(Row row, double power) {
    double headingRadians;
    double confidence = Double.NaN;
    if (gun instanceof PatternGun patternGun) {
      Aim aim = patternGun.aim(row.shooterX(), row.shooterY(), power, 0);
      headingRadians = aim.headingRadians();
      confidence = aim.confidence();
    } else {
      headingRadians = gun.aimRadians(row.shooterX(), row.shooterY(), power, 0);
    }
    if (!Double.isFinite(headingRadians)) {
      throw new IllegalStateException("aimRadians returned " + headingRadians);
    }
    gun.fired(power);
    if (anyPower || power == GunHeat.FULL_POWER) {
      inFlight.add(new Shot(row, power, headingRadians, confidence));
    }
  }

  /** Scores the shots that are over. At a round's end or a gap, all are, arrived or not. */
  private void settle(boolean all) {
    for (Iterator<Shot> flying = inFlight.iterator(); flying.hasNext(); ) {
      Shot shot = flying.next();
      if (all || shot.passed()) {
        flying.remove();
        if (shot.arrived()) {
          count(shot);
        }
      }
    }
  }

  private void count(Shot shot) {
    shots++;
    hits += shot.hit() ? 1 : 0;
    if (!Double.isNaN(shot.confidence())) {
      calibration.add(shot.confidence(), shot.hit());
    }
  }

  private static String describe(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    return trace.length == 0 ? fault.toString() : fault + " at " + trace[0];
  }
}
