package reprise.bench.speed.latency;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.HdrHistogram.Histogram;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.ThreadMeter;
import reprise.bench.speed.workload.Input;
import reprise.gun.Gun;
import reprise.gun.PatternGun;

/**
 * Times every tick of the whole default gun, driven as a robot that fires power 3 drives it: a scan
 * in every tick, an aim in the last 2 ticks of each 16, and a shot in the last.
 */
public final class GunTicks {
  public static final int CAPACITY = 1_000_000;
  public static final int STRETCH_TICKS = 48_000;

  private static final int EVICTING = CAPACITY + 10_000;

  /** A log that grows from empty, one in mid life, and one that is full and evicting. */
  private static final List<Integer> STRETCH_STARTS = List.of(0, 200_000, EVICTING);

  private static final int COOLING_TICKS = 16;
  private static final double COOLING_RATE = 0.1;
  private static final int AIMING_TICKS = 2;
  private static final double POWER = 3;
  private static final String COLD = "cold";
  private static final String EVERY_TICK = "every-tick";

  private final Gun gun;
  private final Input input;
  private final Recording recording;
  private final boolean everyTick;
  private RowReader rows;
  private int round = -1;
  private int ticks;

  GunTicks(Gun gun, Input input, Recording recording, boolean everyTick) throws IOException {
    this.everyTick = everyTick;
    this.gun = gun;
    this.input = input;
    this.recording = recording;
    rows = input.open(recording);
  }

  /** Stretches at three log lengths, in a fresh JVM whose JIT has already seen the gun at work. */
  public static List<TickTimes> warm(Jvm jvm, Input input)
      throws IOException, InterruptedException {
    return TickTimes.decode(jvm.run(GunTicks.class, List.of(input.name(), "warm")));
  }

  /** The first stretch in a fresh JVM, after no more than the warm-up that a robot can afford. */
  public static TickTimes cold(Jvm jvm) throws IOException, InterruptedException {
    return TickTimes.decode(jvm.run(GunTicks.class, List.of(Input.RECORDING.name(), COLD))).get(0);
  }

  /**
   * A warm stretch with a full log, for a robot that scans, fires if it can, tells its heat and
   * aims.
   */
  public static TickTimes everyTick(Jvm jvm) throws IOException, InterruptedException {
    return TickTimes.decode(jvm.run(GunTicks.class, List.of(Input.RECORDING.name(), EVERY_TICK)))
        .get(0);
  }

  /** The child JVM of {@link #warm}, {@link #cold} and {@link #everyTick}. */
  public static void main(String[] args) throws IOException {
    Input input = Input.valueOf(args[0]);
    boolean cold = args[1].equals(COLD);
    boolean everyTick = args[1].equals(EVERY_TICK);
    if (!cold) {
      new GunTicks(defaultGun(), input, Recording.bundled(), everyTick).time(STRETCH_TICKS);
    }
    GunTicks run = new GunTicks(defaultGun(), input, Recording.bundled(), everyTick);
    List<TickTimes> stretches = new ArrayList<>();
    for (int start : cold ? List.of(0) : everyTick ? List.of(EVICTING) : STRETCH_STARTS) {
      run.scanUntil(start);
      stretches.add(run.time(STRETCH_TICKS));
    }
    stretches.forEach(stretch -> System.out.println(stretch.encode()));
  }

  public static PatternGun defaultGun() {
    return PatternGun.builder().capacity(CAPACITY).build();
  }

  void scanUntil(int tick) throws IOException {
    for (; ticks < tick; ticks++) {
      scan(nextRow());
    }
  }

  TickTimes time(int count) throws IOException {
    Histogram all = TickTimes.emptyHistogram();
    Histogram aiming = TickTimes.emptyHistogram();
    Histogram aimingCpu = TickTimes.emptyHistogram();
    int first = ticks;
    long allocated = 0;
    for (; ticks < first + count; ticks++) {
      Row row = nextRow();
      if (row.round() != round) {
        // Untimed, as in a robot: the engine allows 300 turns' time before a round's first.
        PatternGun.warmUp();
      }
      int ticksToShot = COOLING_TICKS - 1 - ticks % COOLING_TICKS;
      long bytesBefore = ThreadMeter.allocatedBytes();
      long cpuBefore = ThreadMeter.cpuNanos();
      long start = System.nanoTime();
      tick(row, ticksToShot);
      long nanos = System.nanoTime() - start;
      long cpuNanos = ThreadMeter.cpuNanos() - cpuBefore;
      allocated += ThreadMeter.allocatedBytes() - bytesBefore;
      all.recordValue(nanos);
      if (everyTick || ticksToShot < AIMING_TICKS) {
        aiming.recordValue(nanos);
        aimingCpu.recordValue(cpuNanos);
      }
    }
    return new TickTimes(first, allocated, all, aiming, aimingCpu);
  }

  private void tick(Row row, int ticksToShot) {
    scan(row);
    if (everyTick && ticksToShot == COOLING_TICKS - 1) {
      gun.fired(POWER);
    }
    if (everyTick && gun instanceof PatternGun told) {
      told.gunHeat((ticksToShot + 1) * COOLING_RATE, COOLING_RATE);
    }
    if (everyTick || ticksToShot < AIMING_TICKS) {
      double headingRadians = gun.aimHeading(row.shooterX(), row.shooterY(), POWER, 1);
      if (!Double.isFinite(headingRadians)) {
        throw new IllegalStateException("the gun aimed at " + headingRadians);
      }
    }
    if (!everyTick && ticksToShot == 0) {
      gun.fired(POWER);
    }
  }

  private void scan(Row row) {
    if (row.round() != round) {
      round = row.round();
      gun.newRound(row.field().width(), row.field().height());
    }
    row.scanWith(gun);
  }

  /** The bundled recording is longer than the log, so it may start again. */
  private Row nextRow() throws IOException {
    Row row = rows.next();
    if (row == null) {
      rows.close();
      rows = input.open(recording);
      row = rows.next();
    }
    return Objects.requireNonNull(row);
  }
}
