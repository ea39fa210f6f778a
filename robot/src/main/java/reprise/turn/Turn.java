package reprise.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import reprise.internal.Require;

/**
 * The facts of one tick: our robot's state, and what it saw. An adapter fills it in, and a movement
 * or a firepower of yours reads it. Each setter refuses a bad value by its name.
 */
public final class Turn {
  private final long tick;
  private final List<Scan> scans = new ArrayList<>();
  private final List<BulletEvent> bullets = new ArrayList<>();
  private final List<String> collisions = new ArrayList<>();
  private final List<String> deaths = new ArrayList<>();
  private final List<Message> messages = new ArrayList<>();
  private double x;
  private double y;
  private double headingRadians;
  private double velocity;
  private double energy;
  private double gunHeadingRadians;
  private double gunHeat;
  private double radarHeadingRadians;
  private int others;
  private double sentryBorder;
  private int skippedTurns;

  /** Starts the turn of a tick. Ticks rise within a round, and a gap means skipped turns. */
  public Turn(long tick) {
    this.tick = tick;
  }

  /** Sets where our robot is, how it moves, and its energy. */
  public Turn setBody(double x, double y, double headingRadians, double velocity, double energy) {
    Require.coordinate("x", x);
    Require.coordinate("y", y);
    Require.finite("headingRadians", headingRadians);
    Require.finite("velocity", velocity);
    Require.finite("energy", energy);
    this.x = x;
    this.y = y;
    this.headingRadians = headingRadians;
    this.velocity = velocity;
    this.energy = energy;
    return this;
  }

  /** Sets where our gun points, and its heat. */
  public Turn setGun(double gunHeadingRadians, double gunHeat) {
    Require.finite("gunHeadingRadians", gunHeadingRadians);
    this.gunHeat = Require.between("gunHeat", gunHeat, 0, Double.MAX_VALUE);
    this.gunHeadingRadians = gunHeadingRadians;
    return this;
  }

  /** Sets where our radar points. */
  public Turn setRadar(double radarHeadingRadians) {
    Require.finite("radarHeadingRadians", radarHeadingRadians);
    this.radarHeadingRadians = radarHeadingRadians;
    return this;
  }

  /** Sets how many other robots live. Teammates count, and sentries do not. */
  public Turn setOthers(int others) {
    this.others = Require.between("others", others, 0, Integer.MAX_VALUE);
    return this;
  }

  /** Sets the width of the border that sentries guard, while one lives. */
  public Turn setSentryBorder(double sentryBorder) {
    this.sentryBorder = Require.between("sentryBorder", sentryBorder, 0, Double.MAX_VALUE);
    return this;
  }

  /**
   * Sets how many turns the game has skipped since the last one. Tank Royale needs this: it sends a
   * late bot every tick, so no gap tells.
   */
  public Turn setSkippedTurns(int skippedTurns) {
    this.skippedTurns = Require.between("skippedTurns", skippedTurns, 0, Integer.MAX_VALUE);
    return this;
  }

  /** Adds a scan of an enemy or a teammate. Leave sentries out. */
  public Turn addScan(Scan scan) {
    scans.add(Objects.requireNonNull(scan, "scan"));
    return this;
  }

  /** Adds a bullet that has hit something. */
  public Turn addBullet(BulletEvent bullet) {
    bullets.add(Objects.requireNonNull(bullet, "bullet"));
    return this;
  }

  /** Adds a collision with the robot of this name. */
  public Turn addCollision(String name) {
    collisions.add(Objects.requireNonNull(name, "name"));
    return this;
  }

  /** Adds the death of the robot of this name. */
  public Turn addDeath(String name) {
    deaths.add(Objects.requireNonNull(name, "name"));
    return this;
  }

  /** Adds a message from a teammate. */
  public Turn addMessage(Message message) {
    messages.add(Objects.requireNonNull(message, "message"));
    return this;
  }

  /** Returns the tick within the round. */
  public long tick() {
    return tick;
  }

  /** Returns the x of our centre. */
  public double x() {
    return x;
  }

  /** Returns the y of our centre. */
  public double y() {
    return y;
  }

  /** Returns our heading. */
  public double headingRadians() {
    return headingRadians;
  }

  /** Returns our velocity, which is negative when we back. */
  public double velocity() {
    return velocity;
  }

  /** Returns our energy. */
  public double energy() {
    return energy;
  }

  /** Returns where our gun points. */
  public double gunHeadingRadians() {
    return gunHeadingRadians;
  }

  /** Returns our gun's heat. */
  public double gunHeat() {
    return gunHeat;
  }

  /** Returns where our radar points. */
  public double radarHeadingRadians() {
    return radarHeadingRadians;
  }

  /** Returns how many other robots live, teammates included. */
  public int others() {
    return others;
  }

  /** Returns the width of the border that sentries guard, or 0 if none lives. */
  public double sentryBorder() {
    return sentryBorder;
  }

  /** Returns what {@link #setSkippedTurns} gave. */
  public int skippedTurns() {
    return skippedTurns;
  }

  /** Returns this tick's scans. */
  public List<Scan> scans() {
    return scans;
  }

  /** Returns the bullets that hit something in this tick. */
  public List<BulletEvent> bullets() {
    return bullets;
  }

  /** Returns the robots that we collided with in this tick. */
  public List<String> collisions() {
    return collisions;
  }

  /** Returns the robots that died in this tick. */
  public List<String> deaths() {
    return deaths;
  }

  /** Returns the messages that arrived in this tick, of those that are a {@code byte[]}. */
  public List<Message> messages() {
    return messages;
  }
}
