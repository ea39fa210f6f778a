package reprise.gun;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.budget.WorkBound;
import reprise.internal.Angles;
import reprise.internal.Require;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Cooling;
import reprise.internal.scan.Crowd;
import reprise.internal.scan.Sighting;
import reprise.internal.store.Envelope;
import reprise.match.FrameLog;
import reprise.physics.Physics;

/**
 * One gun for all the enemies of a melee or a team battle, within one limit on memory and one on
 * work. It knows each by name, learns how it moves among its neighbours, and aims where anybody is
 * likeliest to be hit. In a battle of two it is a {@link PatternGun}, aim for aim.
 *
 * <p>Keep it in a static field. Call {@link #newRound} as each round starts, {@link #scan} for
 * every scan of yours or a teammate's, {@link #died} for every death, {@link #aim} or {@link
 * #aimAt} in every tick, and {@link #fired} for every shot.
 *
 * <p>Memory is taken in {@code newRound}, and a few bytes more for each new name. Nothing that a
 * battle brings makes it throw. A NaN or a bad setting is refused with an {@link
 * IllegalArgumentException} that names it, and changes nothing. A scan before the first round
 * throws an {@link IllegalStateException}. Not thread safe.
 */
public final class MeleeGun {
  private static final String[] NO_TEAM = {};

  private final Physics physics;
  private final Crowd crowd = new Crowd();
  private final Cooling cooling = new Cooling();
  private final Aim nowhere = new Aim();
  private final WorkBound bound;
  private final EnemyGuns guns;
  private final CrowdAim crowdAim;

  /** The work of the scans since the newest tick began. */
  private int scanWork;

  private long newestTick;
  private double middleX;
  private double middleY;

  private MeleeGun(Builder builder) {
    physics = builder.platform.physics();
    bound = new WorkBound(builder.budget);
    guns = new EnemyGuns(builder.platform, builder.capacity, builder.budget, crowd);
    crowdAim = new CrowdAim(physics, crowd, guns);
  }

  /** Starts from the default gun, of which twenty fit in Robocode's heap. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Starts a round, and brings the dead back to life. Call it before the first {@code execute()}.
   * The first round shares the memory out; one with more robots does so again, and forgets all.
   *
   * @param others how many robots there are besides you, as {@code getOthers()} counts them
   * @param teammates the names of those that are on your side, as {@code getTeammates()} gives
   *     them: none or null outside a team
   */
  public void newRound(
      double fieldWidth, double fieldHeight, int others, String @Nullable ... teammates) {
    String[] team = teammates == null ? NO_TEAM : teammates;
    Require.field(fieldWidth, fieldHeight);
    Require.between("others", others, team.length, Integer.MAX_VALUE);
    for (String name : team) {
      Objects.requireNonNull(name, "teammates");
    }
    crowd.newRound(others, team);
    guns.newRound(fieldWidth, fieldHeight, Math.max(1, others), others - team.length);
    middleX = fieldWidth / 2;
    middleY = fieldHeight / 2;
    cooling.newRound();
    crowdAim.clear();
    newestTick = Long.MIN_VALUE;
  }

  /**
   * Takes one scan of another robot, as {@link Gun#scan} does. It may be a teammate's scan, and so
   * late or doubled: give the tick in which it was made, and your own place. Scans of teammates
   * keep your bullets off them. Leave out sentries, and scans of yourself.
   */
  public void scan(
      String name,
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double heading,
      double velocity,
      double energy) {
    Objects.requireNonNull(name, "name");
    Arguments.scan(myX, myY, x, y, heading, velocity, energy);
    if (!guns.hasStarted()) {
      throw new IllegalStateException("call newRound with the field's size before the first scan");
    }
    advanceTo(tick);
    Sighting robot = crowd.meet(name);
    crowd.place(myX, myY);
    robot.onScan(tick, x, y);
    if (!robot.isEnemy()) {
      return;
    }
    PatternGun ofAll = guns.crowdGun(name);
    if (ofAll != null) {
      // Its features are measured from the middle of the field, since we are but one of many to it.
      ofAll.scan(tick, middleX, middleY, x, y, heading, velocity, energy);
      scanWork += ofAll.ensemble().budget().takeScanWork();
    }
    PatternGun ofDuels = crowd.alive() == 1 ? guns.duelGun(name) : null;
    if (ofDuels != null) {
      ofDuels.scan(tick, myX, myY, x, y, heading, velocity, energy);
      scanWork += ofDuels.ensemble().budget().takeScanWork();
    }
  }

  /** Says that a robot has died. Until the next round it is neither aimed at nor a neighbour. */
  public void died(String name) {
    crowd.bury(Objects.requireNonNull(name, "name"));
  }

  /**
   * Aims where any enemy is likeliest to be hit, allowing for the time that the gun takes to turn,
   * for a robot that turns its gun now and fires in the next tick. Until the last two aims before
   * the gun can be cool, it only points at a likely target, for next to no work.
   *
   * <p>A confidence of 0 says to hold fire: a teammate is in the way, or no enemy has been seen.
   *
   * @param tick the present one
   * @param fromX where the robot will be in the next tick
   * @param fromY where the robot will be in the next tick
   * @param gunHeading where the gun points now, in the {@link Platform}'s unit
   * @param power cut to 0.1 to 3, as the engine cuts it
   */
  public Aim aim(long tick, double fromX, double fromY, double gunHeading, double power) {
    Require.finite("gunHeading", gunHeading);
    return aim(null, tick, fromX, fromY, physics.toRadians(gunHeading), power);
  }

  /** Aims as {@link #aim} does, but at an enemy of your choice. */
  public Aim aimAt(String name, long tick, double fromX, double fromY, double power) {
    return aim(Objects.requireNonNull(name, "name"), tick, fromX, fromY, 0, power);
  }

  /** Returns the enemy that the newest aim is likeliest to hit, or null if it had none. */
  public @Nullable String target() {
    Sighting target = crowdAim.target();
    return target == null ? null : target.name;
  }

  /**
   * Returns the matches behind the newest aim at its target, as {@link PatternGun#explain} does. In
   * a melee, an aim that only pointed has none.
   */
  public Explanation explain(int mostMatches) {
    Require.between("mostMatches", mostMatches, 0, Integer.MAX_VALUE);
    PatternGun gun = crowdAim.leader();
    return gun == null ? Explanation.NONE : gun.explain(mostMatches);
  }

  /** Says that the newest aim was fired. The gun learns from its wave at each enemy aimed at. */
  public void fired(double power) {
    double firedPower = Arguments.power(power);
    PatternGun onlyGun = guns.onlyGun();
    if (onlyGun != null) {
      onlyGun.fired(firedPower);
    }
    crowdAim.onFired(firedPower);
  }

  /**
   * Writes what the gun has learned of one enemy, as {@link PatternGun#save} does. In a battle of
   * two the file is a {@code PatternGun}'s. In a melee it is one byte longer, and only for melees.
   *
   * @return the bytes written, which is 0 for an enemy that the memory had no room for
   * @throws IllegalArgumentException if no enemy of this name has been scanned
   */
  public int save(String name, OutputStream out, int mostBytes) throws IOException {
    Objects.requireNonNull(out, "out");
    PatternGun gun = savedGun(name);
    if (gun == null) {
      return 0;
    }
    int marked = guns.onlyGun() == null ? Envelope.writeMeleeMark(out, mostBytes) : 0;
    return marked + gun.save(out, mostBytes - marked);
  }

  /**
   * Reads what was {@link #save saved} of one enemy, as {@link PatternGun#load} does. Call it once,
   * after that enemy's first scan. For an enemy that the memory has no room for, it reads nothing.
   *
   * @throws IOException also if the file is of a duel and this is a melee, or the other way round
   * @throws IllegalArgumentException if no enemy of this name has been scanned
   */
  public void load(String name, InputStream in) throws IOException {
    Objects.requireNonNull(in, "in");
    PatternGun gun = savedGun(name);
    if (gun != null) {
      gun.load(guns.onlyGun() == null ? Envelope.afterMeleeMark(in) : in);
    }
  }

  /** Says that the robot skipped a turn: see {@link PatternGun#turnSkipped}. */
  public void turnSkipped() {
    bound.onSkippedTurn();
    PatternGun onlyGun = guns.onlyGun();
    if (onlyGun != null) {
      onlyGun.turnSkipped();
    }
  }

  /** Returns the work of the newest tick's scans and aim in a melee, in the budget's units. */
  int workSpent() {
    return scanWork + crowdAim.workSpent();
  }

  private Aim aim(
      @Nullable String name, long tick, double x, double y, double gunRadians, double power) {
    Arguments.aim(x, y);
    double firedPower = Arguments.power(power);
    advanceTo(tick);
    boolean early = cooling.onAim(tick);
    double freeTicks = name == null ? cooling.ticksLeft() + 1 : Double.POSITIVE_INFINITY;
    if (!crowdAim.start(name, tick, x, y, gunRadians, freeTicks)) {
      return nowhere.set(physics.fromRadians(Angles.absolute(gunRadians)), 0, PatternGun.NO_GUN);
    }
    if (guns.onlyGun() != null) {
      return crowdAim.oneOnOne(firedPower);
    }
    int work = bound.now() - Math.min(scanWork, bound.now() / 2);
    return early ? crowdAim.headOn() : crowdAim.search(firedPower, work);
  }

  private @Nullable PatternGun savedGun(String name) {
    Sighting robot = crowd.find(Objects.requireNonNull(name, "name"));
    if (robot == null || !robot.wasScannedAsEnemy()) {
      throw new IllegalArgumentException("no enemy named " + name + " has been scanned");
    }
    return guns.onlyGun() == null ? guns.crowdGun(name) : guns.duelGun(name);
  }

  private void advanceTo(long tick) {
    if (tick > newestTick) {
      newestTick = tick;
      scanWork = 0;
      bound.onTick();
    }
  }

  /** The settings of a gun. Each method refuses a bad value by its name. */
  public static final class Builder {
    private Platform platform = Platform.CLASSIC;
    private int capacity = new Settings().capacity;
    private int budget = new Settings().budget;

    private Builder() {}

    /** Sets the game, and so the unit of every heading. The default is classic Robocode. */
    public Builder platform(Platform platform) {
      this.platform = Objects.requireNonNull(platform, "platform");
      return this;
    }

    /**
     * Sets the limit on memory: however many enemies it has, the gun takes no more than a {@link
     * PatternGun} of this capacity. It is from 30,000 to {@link FrameLog#MAX_CAPACITY}, and 100,000
     * by default. The enemies have equal shares, and those beyond what fits are aimed at head-on.
     */
    public Builder capacity(int frames) {
      capacity =
          Require.between("capacity", frames, EnemyGuns.LEAST_CAPACITY, FrameLog.MAX_CAPACITY);
      return this;
    }

    /**
     * Sets the bound on the work of a tick, with all its scans and one aim: see {@link
     * PatternGun.Builder#budget}.
     */
    public Builder budget(int work) {
      budget =
          Require.between(
              "budget", work, PatternGun.Builder.MIN_BUDGET, PatternGun.Builder.MAX_BUDGET);
      return this;
    }

    /** Makes a gun that knows no enemy. */
    public MeleeGun build() {
      return new MeleeGun(this);
    }
  }
}
