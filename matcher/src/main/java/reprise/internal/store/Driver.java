package reprise.internal.store;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import reprise.internal.Angles;
import reprise.internal.store.Journal.Run;
import reprise.internal.store.Motion.Leg;
import reprise.physics.Physics;

/**
 * Chooses the orders that keep a {@link Motion} near a run of true frames: each is the one that
 * stays within a {@link Fidelity}'s tolerance for longest. A turn and our own moves are found as in
 * swinging-door compression.
 */
final class Driver {
  /** An order for the velocity ends before it is this far off, if it is only getting worse. */
  private static final double LATE_SPEED = 0.75;

  private final Motion motion;
  private final Frame frame;
  private final Precision precision;
  private final Fidelity fidelity;
  private final Run run;
  private final Queue<Drive> drives = new ArrayDeque<>();

  /** What those orders lead to, by tick. */
  private final double[] velocities;

  /** The tick that the next step plays. */
  private int tick = 1;

  /** Codes the run's first frame. */
  Driver(Motion motion, Fidelity fidelity, Run run) {
    this.motion = motion;
    this.fidelity = fidelity;
    this.run = run;
    frame = motion.frame;
    precision = motion.precision;
    Frame first = new Frame();
    first.fieldWidth = run.fieldWidth();
    first.fieldHeight = run.fieldHeight();
    first.x = run.x(0);
    first.y = run.y(0);
    first.headingRadians = run.headingRadians(0);
    first.velocity = run.velocity(0);
    first.energy = run.energy(0);
    first.myX = run.myX(0);
    first.myY = run.myY(0);
    motion.start(first);
    velocities = new double[run.ticks];
    planDrives();
  }

  /** Codes the next frame. */
  void step() {
    if (motion.drive.due) {
      Drive drive = drives.remove();
      motion.drive.value = drive.value;
      motion.drive.sharp = drive.sharp;
      motion.drive.ticksLeft = drive.ticks;
    }
    if (motion.turn.due) {
      chooseTurn();
    }
    if (motion.myEast.due) {
      chooseMyMove(motion.myEast, frame.myX, run::myX);
    }
    if (motion.myNorth.due) {
      chooseMyMove(motion.myNorth, frame.myY, run::myY);
    }
    motion.nudgeEast = (int) ((run.x(tick - 1) - frame.x - motion.owedEast) / precision.place);
    motion.nudgeNorth = (int) ((run.y(tick - 1) - frame.y - motion.owedNorth) / precision.place);
    motion.energyGain = (int) ((run.energy(tick) - frame.energy) / precision.energy);
    int power = (int) Math.round(run.power(tick) / Motion.POWER_STEP);
    boolean alike =
        power > 0
            && motion.lastPower > 0
            && Math.abs(power - motion.lastPower) <= fidelity.powerSteps;
    motion.shotPower = alike ? motion.lastPower : power;
    motion.step();
    tick++;
  }

  /** Plans the whole run, since the sharpest turn depends on the velocities to come. */
  private void planDrives() {
    velocities[0] = frame.velocity;
    int full = (int) (Physics.MAX_SPEED / precision.speed);
    for (int next = 1; next < run.ticks; ) {
      Drive best = new Drive(0, false, 0, 0);
      for (int value = -full; value <= full; value++) {
        best = better(best, next, value, false);
      }
      if (best.ticks == 0) {
        best = better(best, next, (int) Math.round(run.velocity(next) / precision.speed), true);
      }
      drives.add(best);
      for (int end = next + best.ticks; next < end; next++) {
        velocities[next] = motion.nextVelocity(velocities[next - 1], best.value, best.sharp);
      }
    }
  }

  /** Returns an order that starts in some tick, unless the best so far is as good. */
  private Drive better(Drive best, int first, int value, boolean sharp) {
    double velocity = velocities[first - 1];
    double squares = 0;
    int goodTicks = 0;
    for (int ticks = 1; first + ticks <= run.ticks; ticks++) {
      velocity = motion.nextVelocity(velocity, value, sharp);
      double error = Math.abs(velocity - run.velocity(first + ticks - 1));
      if (error > fidelity.speed) {
        break;
      }
      squares += error * error;
      goodTicks = error < LATE_SPEED || ticks == 1 ? ticks : goodTicks;
    }
    // Of two that last as long, the closer wins, and then the cheaper: full speed, or none.
    boolean usual = value == 0 || Math.abs(value) * precision.speed == Physics.MAX_SPEED;
    double merit = goodTicks + 0.9 / (1 + squares) + (usual ? 0.01 : 0);
    return goodTicks > 0 && merit > best.merit ? new Drive(value, sharp, goodTicks, merit) : best;
  }

  private void chooseTurn() {
    double behind = Angles.relative(run.headingRadians(tick - 1) - frame.headingRadians);
    Leg turn = motion.turn;
    chooseRate(turn, behind, run::turnRadians, precision.turnRadians, fidelity.headingRadians);
    int way = run.turnRadians(tick) < 0 ? -1 : 1;
    int ticks = 0;
    for (int next = tick; next < run.ticks; next++) {
      behind +=
          run.turnRadians(next)
              - motion.turnRadians(way, true, velocities[next - 1], velocities[next]);
      if (Math.abs(behind) > fidelity.headingRadians) {
        break;
      }
      ticks++;
    }
    turn.sharp = ticks >= turn.ticksLeft;
    if (turn.sharp) {
      turn.value = way;
      turn.ticksLeft = ticks;
    }
  }

  private void chooseMyMove(Leg leg, double position, IntToDoubleFunction truth) {
    chooseRate(
        leg,
        truth.applyAsDouble(tick - 1) - position,
        next -> truth.applyAsDouble(next) - truth.applyAsDouble(next - 1),
        precision.mySpeed,
        fidelity.myPlace);
  }

  /** Finds the steady rate that longest keeps up with some changes, from a start that is behind. */
  private void chooseRate(
      Leg leg, double behind, IntToDoubleFunction changes, double step, double tolerance) {
    double total = behind;
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    for (int ticks = 1; tick + ticks <= run.ticks; ticks++) {
      total += changes.applyAsDouble(tick + ticks - 1);
      low = Math.max(low, Math.ceil((total - tolerance) / (ticks * step)));
      high = Math.min(high, Math.floor((total + tolerance) / (ticks * step)));
      if (low > high) {
        break;
      }
      double rate = Math.max(low, Math.min(high, Math.rint(total / (ticks * step))));
      // An order that ends at the edge of the tolerance leaves the next no room.
      if (ticks == 1 || Math.abs(total - rate * step * ticks) <= tolerance / 2) {
        leg.value = (int) rate;
        leg.ticksLeft = ticks;
      }
    }
  }

  /** An order for the velocity. */
  private static final class Drive {
    final int value;
    final boolean sharp;
    final int ticks;
    final double merit;

    Drive(int value, boolean sharp, int ticks, double merit) {
      this.value = value;
      this.sharp = sharp;
      this.ticks = ticks;
      this.merit = merit;
    }
  }
}
