package reprise.internal.store;

import reprise.physics.Physics;

/**
 * Movement as a file gives it: a robot that is driven by few orders, and now and then nudged back
 * onto the true path. A writer fills in the orders before each {@link #step}, and a reader finds
 * them there after it. Both get the same {@link #frame}. Nothing allocates.
 */
final class Motion {
  static final double POWER_STEP = 0.1;

  /** A nudge moves the enemy this far along an axis in a tick, which a track takes for rounding. */
  private static final double NUDGE_SPEED = 0.6;

  private static final int FIELD_BITS = 13;
  private static final int POWER_BITS = 5;

  /** A shot's odds depend on how it keeps the last one's rhythm, up to this many ticks off. */
  private static final int RHYTHM_TICKS = 2;

  /** An order that holds for some ticks. */
  static final class Leg {
    /** In steps of the precision. */
    int value;

    /** Whether the velocity changes at once, or the turn is the sharpest that the rules allow. */
    boolean sharp;

    int ticksLeft;

    private int kind;
    private final int[] sharpOdds = new int[3];
    private final NumberModel[] values = {new NumberModel(), new NumberModel(), new NumberModel()};
    private final NumberModel[] ticks = {new NumberModel(), new NumberModel(), new NumberModel()};

    /** Whether the next step codes a new order. */
    boolean due = true;

    private void codeTicks(Coder coder, int kind) {
      this.kind = kind;
      ticksLeft = 1 + ticks[kind].unsigned(coder, ticksLeft - 1);
    }

    private void onTick() {
      due = --ticksLeft == 0;
    }
  }

  final Frame frame = new Frame();
  final Precision precision;

  /** The velocity that the enemy makes for, as fast as classic Robocode allows. */
  final Leg drive = new Leg();

  final Leg turn = new Leg();
  final Leg myEast = new Leg();
  final Leg myNorth = new Leg();

  // The orders for one tick, in steps.
  int nudgeEast;
  int nudgeNorth;
  int energyGain;
  int shotPower;

  /** How far the nudges have yet to move the enemy. */
  double owedEast;

  double owedNorth;

  /** That of the last shot, in steps. */
  int lastPower;

  private final Coder coder;
  private final boolean turnsFirst;
  private final int fullSpeed;
  private int direction = 1;
  private int sinceShot;
  private int reloadTicks;

  private final NumberModel nudges = new NumberModel();
  private final NumberModel energies = new NumberModel();
  private final int[] stops = new int[3];
  private final int[] reverses = new int[3];
  private final int[] shoots = new int[2 * RHYTHM_TICKS + 1];
  private final int[] newField = new int[1];
  private final int[] nudged = new int[1];
  private final int[] newEnergy = new int[1];
  private final int[] newPower = new int[1];

  /** Codes whether a robot turns before it moves, as in classic Robocode. */
  Motion(Coder coder, Precision precision, boolean turnsFirst) {
    this.coder = coder;
    this.precision = precision;
    this.turnsFirst = coder.bits(1, turnsFirst ? 1 : 0) == 1;
    fullSpeed = (int) (Physics.MAX_SPEED / precision.speed);
  }

  /** Codes the first frame of a run. */
  void start(Frame first) {
    boolean same = first.fieldWidth == frame.fieldWidth && first.fieldHeight == frame.fieldHeight;
    if (coder.bit(newField, 0, !same)) {
      frame.fieldWidth = coder.bits(FIELD_BITS, first.fieldWidth);
      frame.fieldHeight = coder.bits(FIELD_BITS, first.fieldHeight);
    }
    frame.startsRun = true;
    frame.x = inside(share(first.x, frame.fieldWidth, precision.place), frame.fieldWidth);
    frame.y = inside(share(first.y, frame.fieldHeight, precision.place), frame.fieldHeight);
    frame.headingRadians = share(first.headingRadians, 2 * Math.PI, precision.turnRadians);
    frame.velocity =
        share(first.velocity + Physics.MAX_SPEED, 2 * Physics.MAX_SPEED, precision.speed)
            - Physics.MAX_SPEED;
    frame.myX = share(first.myX, frame.fieldWidth, precision.place);
    frame.myY = share(first.myY, frame.fieldHeight, precision.place);
    frame.energy =
        precision.energy
            * energies.unsigned(coder, (int) Math.round(first.energy / precision.energy));
    frame.power = 0;
    owedEast = 0;
    owedNorth = 0;
    sinceShot = 0;
    drive.due = true;
    turn.due = true;
    myEast.due = true;
    myNorth.due = true;
  }

  /** Codes the orders that are due, and plays a tick. */
  void step() {
    if (drive.due) {
      codeDrive();
    }
    if (turn.due) {
      codeTurn();
    }
    if (coder.bit(nudged, 0, nudgeEast != 0 || nudgeNorth != 0)) {
      owedEast += precision.place * nudges.signed(coder, nudgeEast);
      owedNorth += precision.place * nudges.signed(coder, nudgeNorth);
    }
    if (coder.bit(newEnergy, 0, energyGain != 0)) {
      frame.energy += precision.energy * energies.signed(coder, energyGain);
    }
    frame.startsRun = false;
    frame.myX = Math.max(0, Math.min(frame.fieldWidth, frame.myX + myMove(myEast)));
    frame.myY = Math.max(0, Math.min(frame.fieldHeight, frame.myY + myMove(myNorth)));
    frame.power = codeShot();
    moveEnemy();
  }

  /** The velocity after a tick of a drive's order. */
  double nextVelocity(double velocity, int value, boolean sharp) {
    double wanted = value * precision.speed;
    return sharp ? wanted : Physics.CLASSIC.nextVelocity(velocity, wanted);
  }

  /** The turn in a tick of a turn's order, by the velocities before and after it. */
  double turnRadians(int value, boolean sharp, double before, double after) {
    return value
        * (sharp ? Physics.maxTurnRadians(turnsFirst ? before : after) : precision.turnRadians);
  }

  private void moveEnemy() {
    double velocity = nextVelocity(frame.velocity, drive.value, drive.sharp);
    double turnRadians = turnRadians(turn.value, turn.sharp, frame.velocity, velocity);
    double course = frame.headingRadians + (turnsFirst ? turnRadians : 0);
    double east = Math.max(-NUDGE_SPEED, Math.min(NUDGE_SPEED, owedEast));
    double north = Math.max(-NUDGE_SPEED, Math.min(NUDGE_SPEED, owedNorth));
    owedEast -= east;
    owedNorth -= north;
    frame.x = inside(frame.x + velocity * Math.sin(course) + east, frame.fieldWidth);
    frame.y = inside(frame.y + velocity * Math.cos(course) + north, frame.fieldHeight);
    frame.headingRadians += turnRadians;
    frame.velocity = velocity;
    drive.onTick();
    turn.onTick();
  }

  /** Most orders are to stop, or for full speed the other way. */
  private void codeDrive() {
    int last = drive.kind;
    boolean stop = coder.bit(stops, last, drive.value == 0);
    int slack = fullSpeed;
    if (!stop) {
      direction *= coder.bit(reverses, last, drive.value * direction < 0) ? -1 : 1;
      slack = Math.min(slack, drive.values[last].unsigned(coder, slack - Math.abs(drive.value)));
    }
    drive.value = direction * (fullSpeed - slack);
    int kind = stop ? 0 : slack == 0 ? 1 : 2;
    drive.sharp = coder.bit(drive.sharpOdds, kind, drive.sharp);
    drive.codeTicks(coder, kind);
  }

  private void codeTurn() {
    turn.sharp = coder.bit(turn.sharpOdds, turn.kind, turn.sharp);
    turn.value = turn.values[turn.sharp ? 1 : 0].signed(coder, turn.value);
    turn.codeTicks(coder, turn.sharp ? 1 : turn.value == 0 ? 0 : 2);
  }

  private double myMove(Leg leg) {
    if (leg.due) {
      leg.value = leg.values[0].signed(coder, leg.value);
      leg.codeTicks(coder, 0);
    }
    leg.onTick();
    return leg.value * precision.mySpeed;
  }

  private double codeShot() {
    int offBeat = Math.max(-RHYTHM_TICKS, Math.min(RHYTHM_TICKS, ++sinceShot - reloadTicks));
    if (!coder.bit(shoots, RHYTHM_TICKS + offBeat, shotPower != 0)) {
      return 0;
    }
    reloadTicks = sinceShot;
    sinceShot = 0;
    if (coder.bit(newPower, 0, shotPower != lastPower)) {
      lastPower = coder.bits(POWER_BITS, shotPower);
    }
    return Math.min(Physics.MAX_POWER, lastPower * POWER_STEP);
  }

  /** Codes a value from 0 to some most, in as many bits as its steps need. */
  private double share(double value, double most, double step) {
    int steps = (int) (most / step);
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(steps);
    return step
        * Math.min(steps, coder.bits(bits, (int) Math.min(steps, Math.round(value / step))));
  }

  private static double inside(double position, int side) {
    return Math.max(Physics.HALF_WIDTH, Math.min(side - Physics.HALF_WIDTH, position));
  }
}
