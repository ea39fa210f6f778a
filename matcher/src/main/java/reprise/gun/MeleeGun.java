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
import reprise.internal.scan.Track;
import reprise.match.FrameLog;
import reprise.physics.Physics;

/**
 * One gun for all the enemies of a melee or a team battle, within one limit on memory and one on
 * work. It knows each by name, learns how it moves, and aims where anybody is likeliest to be hit.
 * In a battle of two it is a {@link PatternGun}, aim for aim.
 *
 * <p>Keep it in a static field. Call {@link #newRound} as each round starts, {@link #scan} for
 * every scan of yours or a teammate's, {@link #died} for every death, {@link #aim} or {@link
 * #aimAt} in every tick, and {@link #fired} for every shot. {@link #gunHeat} before each aim saves
 * most of the work.
 *
 * <p>Memory is taken in {@code newRound}, and a little more for each new name. Where there are more
 * names than guns, a scan or a shot may build a gun in place of another. Nothing that a battle
 * brings makes it throw. A NaN or a bad setting is refused with an {@link IllegalArgumentException}
 * that names it, and changes nothing. A scan before the first round throws an {@link
 * IllegalStateException}. Not thread safe.
 */
public final class MeleeGun {
  private static final String[] NO_TEAM = {};

  private final Platform platform;
  private final Physics physics;
  private final Crowd crowd = new Crowd();
  private final Cooling cooling = new Cooling();
  private final Aim nowhere = new Aim();
  private final WorkBound bound;
  private final EnemyGuns guns;
  private final CrowdAim crowdAim;

  /** The work of the scans since the newest tick began. */
  private int scanWork;

  // As told for the next aim. A gun whose heat is not told may be cool.
  private double heat;
  private double coolingRate = 1;

  private long newestTick;
  private double middleX;
  private double middleY;

  private MeleeGun(Builder builder) {
    platform = builder.platform;
    physics = platform.physics();
    bound = new WorkBound(builder.budget);
    guns =
        new EnemyGuns(
            new GunSizes(builder.platform, builder.capacity, builder.budget, crowd),
            physics,
            crowd);
    crowdAim = new CrowdAim(physics, crowd, guns);
  }

  /** Starts from the default gun, of which twenty fit in Robocode's heap. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Starts a round, and brings the dead back to life. Call it before the first {@code execute()}.
   * The first round shares the memory out. One with more enemies, or half as many, does so again,
   * and the new guns load what the old ones had learned.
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
    guns.newRound(fieldWidth, fieldHeight, others, others - team.length);
    middleX = fieldWidth / 2;
    middleY = fieldHeight / 2;
    cooling.newRound();
    heat = 0;
    crowdAim.newRound();
    newestTick = Long.MIN_VALUE;
  }

  /**
   * Takes one scan of another robot, as {@link Gun#scan} does. It may be a teammate's scan, and so
   * late or doubled: give the tick in which it was made, and your own place. Scans of teammates
   * keep your bullets off them. Any other robot is an enemy, so leave out scans of yourself, and of
   * a sentry unless you want to shoot at it.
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
    boolean newest = crowd.onScan(robot, tick, x, y);
    if (!robot.isEnemy()) {
      return;
    }
    Enemy enemy = guns.onScan(robot);
    if (newest) {
      double radians = physics.toRadians(heading);
      enemy.track.scan(tick, myX, myY, x, y, radians, velocity, energy, Track.UNHEARD);
    }
    PatternGun ofAll = enemy.ofMelees.gun;
    if (ofAll != null) {
      // Its features are measured from the middle of the field, since we are but one of many to it.
      ofAll.scan(tick, middleX, middleY, x, y, heading, velocity, energy);
      scanWork += ofAll.ensemble().budget().takeScanWork();
    }
    PatternGun ofDuels = crowd.alive() == 1 || !guns.isMelee() ? enemy.ofDuels.gun : null;
    if (ofDuels != null) {
      ofDuels.scan(tick, myX, myY, x, y, heading, velocity, energy);
      scanWork += ofDuels.ensemble().budget().takeScanWork();
    }
  }

  /** Says that a robot has died, which may be a sentry. Until the next round it is not aimed at. */
  public void died(String name) {
    crowd.bury(Objects.requireNonNull(name, "name"));
  }

  /**
   * Tells the gun how hot the robot's gun is, as {@link PatternGun#gunHeat} does. It holds for the
   * next aim only. If that aim is too early to be fired, it only points at a likely target, for
   * next to no work. The gun also learns how far it can turn before the shot.
   *
   * @param heat the robot's {@code getGunHeat()}
   * @param coolingRate its {@code getGunCoolingRate()}
   */
  public void gunHeat(double heat, double coolingRate) {
    cooling.tell(heat, coolingRate);
    this.heat = heat;
    this.coolingRate = coolingRate;
  }

  /**
   * Aims where any enemy is likeliest to be hit, allowing for the time that the gun takes to turn,
   * for a robot that turns its gun now and fires in the next tick. Every aim searches, unless
   * {@link #gunHeat} has just said that it cannot be fired.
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
    onFired(Arguments.power(power), Double.NaN);
  }

  /**
   * As {@link #fired(double)}, for a bullet that may not have left along the newest aim: see {@link
   * PatternGun#fired(double, double)}.
   *
   * @param heading the gun's heading as it fired, in the {@link Platform}'s unit
   */
  public void fired(double power, double heading) {
    double firedPower = Arguments.power(power);
    Require.finite("heading", heading);
    onFired(firedPower, heading);
  }

  /**
   * Writes what the gun has learned of one enemy, as {@link PatternGun#save} does. In a battle of
   * two the file is a {@code PatternGun}'s. In a melee it is one byte longer, and only for melees.
   *
   * @return the bytes written
   * @throws IllegalArgumentException if no enemy of this name has been scanned
   */
  public int save(String name, OutputStream out, int mostBytes) throws IOException {
    return save(name, guns.isMelee(), out, mostBytes);
  }

  /**
   * Reads what was {@link #save saved} of one enemy, as {@link PatternGun#load} does. Call it once,
   * after that enemy's first scan. It adds to what has been learned of that enemy.
   *
   * @throws IOException also if the file is of a duel and this is a melee, or the other way round
   * @throws IllegalArgumentException if no enemy of this name has been scanned
   * @throws IllegalStateException if this enemy has been loaded already
   */
  public void load(String name, InputStream in) throws IOException {
    Objects.requireNonNull(in, "in");
    guns.load(scanned(name), in);
  }

  /** Returns the game that the gun was built for. */
  public Platform platform() {
    return platform;
  }

  /** Says that the robot skipped a turn: see {@link PatternGun#turnSkipped}. */
  public void turnSkipped() {
    bound.onSkippedTurn();
    PatternGun onlyGun = guns.onlyGun();
    if (onlyGun != null) {
      onlyGun.turnSkipped();
    }
  }

  /** Returns whether the round began with more than one other robot. */
  boolean isMelee() {
    return guns.isMelee();
  }

  /** Returns whether an enemy of this name has been scanned. */
  boolean knows(String name) {
    return guns.find(name) != null;
  }

  /** Saves what has been learned in one kind of battle, whichever this is. */
  int save(String name, boolean ofMelees, OutputStream out, int mostBytes) throws IOException {
    Objects.requireNonNull(out, "out");
    return guns.save(scanned(name), ofMelees, out, mostBytes);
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
    double toldHeat = heat;
    heat = 0;
    double freeTicks = name == null ? cooling.ticksLeft() + 1 : Double.POSITIVE_INFINITY;
    if (!crowdAim.start(name, tick, x, y, gunRadians, freeTicks)) {
      return nowhere.set(physics.fromRadians(Angles.absolute(gunRadians)), 0, PatternGun.NO_GUN);
    }
    if (!guns.isMelee()) {
      return crowdAim.oneOnOne(firedPower, toldHeat, coolingRate);
    }
    int work = bound.now() - Math.min(scanWork, bound.now() / 2);
    return early ? crowdAim.headOn() : crowdAim.search(firedPower, work);
  }

  /** Takes NaN for the heading of a bullet that left along the aim. */
  private void onFired(double power, double heading) {
    PatternGun onlyGun = guns.onlyGun();
    if (onlyGun != null && Double.isNaN(heading)) {
      onlyGun.fired(power);
    } else if (onlyGun != null) {
      onlyGun.fired(power, heading);
    }
    crowdAim.onFired(power, heading);
    Sighting target = crowdAim.target();
    if (target != null) {
      guns.onFired(guns.of(target));
    }
  }

  private Enemy scanned(String name) {
    Enemy enemy = guns.find(Objects.requireNonNull(name, "name"));
    if (enemy == null) {
      throw new IllegalArgumentException("no enemy named " + name + " has been scanned");
    }
    return enemy;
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
     * by default. The enemies have equal shares. Where not all can have one, those that are shot at
     * most do, and the others get circular aim.
     */
    public Builder capacity(int frames) {
      capacity =
          Require.between("capacity", frames, GunSizes.LEAST_CAPACITY, FrameLog.MAX_CAPACITY);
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
