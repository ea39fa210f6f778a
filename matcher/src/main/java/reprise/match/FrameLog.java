package reprise.match;

import reprise.internal.Require;

/**
 * An enemy's movement, one frame a tick, in parallel primitive arrays of fixed capacity.
 *
 * <p>Frames are numbered from 0 and keep their number; once the log is full, each new frame evicts
 * the oldest. Beside the unrounded values, a frame holds fixed-point copies with the weights folded
 * in, so that every exact matcher computes the same integer score, and a one-byte symbol.
 *
 * <p>Every operation takes constant time and allocates nothing. A frame takes 28 bytes. Not thread
 * safe.
 */
public final class FrameLog {
  /** The longest window that a matcher takes. */
  public static final int MAX_WINDOW = 128;

  /** The largest capacity. */
  public static final int MAX_CAPACITY = 10_000_000;

  /** The most frames that can be asked for after a match. */
  public static final int MAX_HORIZON = 10_000;

  /**
   * The searched arrays repeat the ring's last slots in this many places before its first, so that
   * every window is contiguous and no inner loop wraps. Slot s lies at index s + OVERHANG.
   */
  static final int OVERHANG = MAX_WINDOW + Long.BYTES;

  final int[] fixedVelocities;
  final int[] fixedTurns;
  final byte[] symbols;

  private final double[] velocities;
  private final double[] turns;
  private final boolean[] wallContacts;

  /** How many frames precede each one since the last break, up to MAX_HORIZON. */
  private final short[] runs;

  private final Quantizer quantizer;
  private final int capacity;
  private long newest = -1;
  private int newestSlot = -1;
  private int size;
  private int run;

  private FrameLog(Builder builder) {
    capacity = builder.capacity;
    quantizer =
        new Quantizer(
            builder.perVelocity, builder.perDegree, builder.velocityLevels, builder.turnLevels);
    fixedVelocities = new int[OVERHANG + capacity];
    fixedTurns = new int[OVERHANG + capacity];
    symbols = new byte[OVERHANG + capacity];
    velocities = new double[capacity];
    turns = new double[capacity];
    wallContacts = new boolean[capacity];
    runs = new short[capacity];
  }

  /** Starts a log of 100,000 frames, with weights of 1 and 1, and 17 by 15 symbols. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Adds the frame of one tick.
   *
   * @param velocity the velocity after the tick
   * @param turnRadians the change of heading in the tick
   * @param wallContact whether the tick ended against a wall
   * @throws IllegalArgumentException if a number is not finite; the log then stays as it was
   */
  public void append(double velocity, double turnRadians, boolean wallContact) {
    Require.finite("velocity", velocity);
    Require.finite("turnRadians", turnRadians);
    int slot = newestSlot + 1 == capacity ? 0 : newestSlot + 1;
    velocities[slot] = velocity;
    turns[slot] = turnRadians;
    wallContacts[slot] = wallContact;
    runs[slot] = (short) run;
    int index = slot + OVERHANG;
    fixedVelocities[index] = quantizer.fixedVelocity(velocity);
    fixedTurns[index] = quantizer.fixedTurn(turnRadians);
    symbols[index] = quantizer.symbol(velocity, turnRadians);
    if (index >= capacity) {
      fixedVelocities[index - capacity] = fixedVelocities[index];
      fixedTurns[index - capacity] = fixedTurns[index];
      symbols[index - capacity] = symbols[index];
    }
    run = Math.min(run + 1, MAX_HORIZON);
    size = Math.min(size + 1, capacity);
    newestSlot = slot;
    newest++;
  }

  /** Says that the next frame does not follow from the last: a new round, or a long gap. */
  public void markBreak() {
    run = 0;
  }

  /** Returns the most frames that the log holds. */
  public int capacity() {
    return capacity;
  }

  /** Returns the number of frames held. */
  public int size() {
    return size;
  }

  /** Returns the number of the newest frame, or -1 before the first. */
  public long newest() {
    return newest;
  }

  /** Returns the number of the oldest frame held. */
  public long oldest() {
    return newest - size + 1;
  }

  /** Returns whether {@code frame} is held, and {@code horizon} frames follow it with no break. */
  public boolean canReplay(long frame, int horizon) {
    long age = newest - frame;
    return age >= 0 && age < size && canReplayAge((int) age, Math.max(horizon, 0));
  }

  /** Returns the frame's velocity, unrounded. */
  public double velocity(long frame) {
    return velocities[slot(frame)];
  }

  /** Returns the frame's change of heading, unrounded. */
  public double turnRadians(long frame) {
    return turns[slot(frame)];
  }

  /** Returns whether the frame ended against a wall. */
  public boolean wallContact(long frame) {
    return wallContacts[slot(frame)];
  }

  /** Returns the frame's symbol, from 0 to 255. */
  public int symbol(long frame) {
    return symbols[slot(frame) + OVERHANG] & 0xFF;
  }

  /** Returns the frame's weighted velocity, in the units of a score. */
  public int fixedVelocity(long frame) {
    return fixedVelocities[slot(frame) + OVERHANG];
  }

  /** Returns the frame's weighted change of heading, in the units of a score. */
  public int fixedTurn(long frame) {
    return fixedTurns[slot(frame) + OVERHANG];
  }

  /** The newest frame has age 0. */
  int slotOfAge(int age) {
    int slot = newestSlot - age;
    return slot < 0 ? slot + capacity : slot;
  }

  int ageOfSlot(int slot) {
    int age = newestSlot - slot;
    return age < 0 ? age + capacity : age;
  }

  boolean canReplayAge(int age, int horizon) {
    return age >= horizon && runs[slotOfAge(age - horizon)] >= horizon;
  }

  private int slot(long frame) {
    long age = newest - frame;
    if (age < 0 || age >= size) {
      throw notHeld(frame);
    }
    return slotOfAge((int) age);
  }

  private IndexOutOfBoundsException notHeld(long frame) {
    String held = size == 0 ? "is empty" : "holds " + oldest() + " to " + newest;
    return new IndexOutOfBoundsException("frame " + frame + " is not in the log, which " + held);
  }

  /** The settings of a log. Each method refuses a bad value by its name. */
  public static final class Builder {
    private static final double MAX_WEIGHT = 1e6;
    private static final int SYMBOLS = 256;

    private int capacity = 100_000;
    private double perVelocity = 1;
    private double perDegree = 1;
    private int velocityLevels = 17;
    private int turnLevels = 15;

    private Builder() {}

    /** Sets the most frames held, from 2 to {@link #MAX_CAPACITY}. */
    public Builder capacity(int frames) {
      capacity = Require.between("capacity", frames, 2, MAX_CAPACITY);
      return this;
    }

    /**
     * Sets what a difference of 1 in velocity and of 1 degree in turn add to a score. Only their
     * ratio counts, and one of them may be 0.
     */
    public Builder weights(double perVelocity, double perDegree) {
      Require.between("the velocity weight", perVelocity, 0, MAX_WEIGHT);
      Require.between("the turn weight", perDegree, 0, MAX_WEIGHT);
      if (perVelocity == 0 && perDegree == 0) {
        throw new IllegalArgumentException("weights must not both be 0");
      }
      this.perVelocity = perVelocity;
      this.perDegree = perDegree;
      return this;
    }

    /**
     * Sets how many even steps of velocity and of turn a symbol tells apart. Their product is at
     * most 256. An odd number gives zero a level of its own.
     */
    public Builder symbols(int velocityLevels, int turnLevels) {
      Require.between("velocityLevels", velocityLevels, 1, SYMBOLS);
      Require.between("turnLevels", turnLevels, 1, SYMBOLS);
      Require.between(
          "symbols (velocityLevels times turnLevels)", velocityLevels * turnLevels, 1, SYMBOLS);
      this.velocityLevels = velocityLevels;
      this.turnLevels = turnLevels;
      return this;
    }

    /** Allocates an empty log. */
    public FrameLog build() {
      return new FrameLog(this);
    }
  }
}
