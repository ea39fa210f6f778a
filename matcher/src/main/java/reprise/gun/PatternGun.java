package reprise.gun;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import reprise.internal.Angles;
import reprise.internal.Require;
import reprise.internal.compose.ClassicComposition;
import reprise.internal.compose.Composition;
import reprise.internal.guns.HeadingGun;
import reprise.internal.guns.Settings;
import reprise.internal.guns.SimpleAim;
import reprise.internal.scan.Cooling;
import reprise.internal.scan.Scan;
import reprise.internal.scan.ScanOrder;
import reprise.internal.scan.Track;
import reprise.internal.store.Memory;
import reprise.internal.vote.Ensemble;
import reprise.internal.vote.Evidence;
import reprise.match.FrameLog;
import reprise.match.MatcherKind;
import reprise.match.Matches;
import reprise.physics.Physics;

/**
 * A pattern-matching gun for one enemy. It logs the enemy's movement, finds earlier moments that
 * look like now, replays what followed them, and aims where most of those paths are hit.
 *
 * <p>Keep it in a static field, so that it lasts through the rounds. Call {@link #newRound} as each
 * starts, {@link #scan} for every scan, {@link #aim} when the gun is about to be cool, and {@link
 * #fired} for every shot.
 *
 * <p>All memory is taken when it is built, and the work of a tick does not grow with the battle:
 * see {@link Builder#budget}. Nothing that a battle brings makes it throw. A NaN or a bad setting
 * is refused with an {@link IllegalArgumentException} that names it, and changes nothing. A scan
 * before the first round throws an {@link IllegalStateException}. Not thread safe.
 */
public final class PatternGun implements Gun {
  static final String NO_GUN = "none";

  private final Platform platform;
  private final Physics physics;
  private final Track track;
  private final ScanOrder scans = new ScanOrder(new InOrder());
  private final Cooling cooling = new Cooling();
  private final Aim aim = new Aim();
  private final Ensemble ensemble;
  private final Memory memory;
  private final SimpleAim fallback;
  private final Gun[] virtualGuns;

  /** The fallback, and then the virtual guns, as the ensemble knows them. */
  private final List<HeadingGun> headingGuns = new ArrayList<>();

  private final int window;

  private final boolean wholeAims;

  private PatternGun(Builder builder) {
    platform = builder.platform;
    physics = platform.physics();
    track = new Track(physics);
    fallback = builder.fallback.simpleAim();
    virtualGuns = builder.virtualGuns.values().toArray(new Gun[0]);
    window = builder.settings.window;
    wholeAims = builder.wholeAims;
    Composition composition = builder.composer.apply(builder.settings, track);
    headingGuns.add(composition.fallback(builder.fallback.label()));
    for (String name : builder.virtualGuns.keySet()) {
      headingGuns.add(new HeadingGun(name, false));
    }
    ensemble = composition.build(headingGuns);
    memory = new Memory(track, ensemble, builder.settings.capacity);
  }

  /** Starts from the default gun, which suits a battle of 35 rounds. */
  public static Builder builder() {
    return new Builder(Composition::new);
  }

  static Builder builder(BiFunction<Settings, Track, Composition> composer) {
    return new Builder(composer);
  }

  /** Starts from the textbook gun: the one best match over 16 frames, found exactly, replayed. */
  public static Builder classic() {
    return new Builder(ClassicComposition::new).window(16).matches(1).matcher(MatcherKind.ROLLING);
  }

  /**
   * Runs the guns' code on made-up movement, so that the JVM has compiled it before it is needed.
   * Call it once in every round before the first {@code execute()}, where Robocode allows 300
   * turns' time. A call takes about 150 ms at most, and goes on where the last one stopped; after a
   * few, it returns at once. It uses a small gun of its own, so yours learn nothing.
   */
  public static void warmUp() {
    warmUp(WarmUp.SLICE_MILLIS);
  }

  /**
   * As {@link #warmUp()}, for a robot that has other work to do before its first turn.
   *
   * @param millis about the longest that the call may take, though the first takes some tens of
   *     milliseconds to load and build its gun. With 0 or less it does nothing
   */
  public static void warmUp(int millis) {
    if (millis > 0) {
      WarmUp.runSlice(millis);
    }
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

  /**
   * Tells the gun how hot the robot's gun is, to save work. It holds for the next aim only. If that
   * aim is too early to be fired, the {@link Builder#fallback} answers it, for next to no work.
   *
   * <p>The last aim before the gun is cool searches in full, and the one before it just enough to
   * turn the gun near. If your aims have come some ticks apart, as with a radar that spins, the gun
   * starts to search that much sooner.
   *
   * @param heat the robot's {@code getGunHeat()}
   * @param coolingRate its {@code getGunCoolingRate()}
   */
  public void gunHeat(double heat, double coolingRate) {
    cooling.tell(heat, coolingRate);
  }

  /**
   * Aims for a robot that turns its gun now and fires in the next tick. Every aim searches, unless
   * {@link #gunHeat} has just said that it cannot be fired. Once a robot has aimed in just the two
   * ticks before each of eight shots, the first of the two searches only enough to turn the gun
   * near.
   *
   * @param fromX where the robot will be in the next tick
   * @param fromY where the robot will be in the next tick
   * @param power cut to 0.1 to 3, as the engine cuts it
   */
  public Aim aim(double fromX, double fromY, double power) {
    return aim(fromX, fromY, power, 1);
  }

  /** Aims for an order to fire {@code delayTicks} after the newest scan. Over 100 counts as 100. */
  public Aim aim(double fromX, double fromY, double power, int delayTicks) {
    Arguments.aim(fromX, fromY);
    int delay = Arguments.delay(delayTicks);
    double firedPower = Arguments.power(power);
    boolean early = cooling.onAim(scans.newestTick() + delay) && !wholeAims;
    if (!track.hasEnemy()) {
      return aim.set(0, 0, NO_GUN);
    }
    if (early) {
      delay += scans.ticksBehind();
    } else {
      scans.flush();
    }
    if (track.isDisabled()) {
      double radians = Angles.atan2(track.enemy().x() - fromX, track.enemy().y() - fromY);
      return aim.set(physics.fromRadians(Angles.absolute(radians)), 1, SimpleGun.HEAD_ON.label());
    }
    for (int gun = 0; gun < virtualGuns.length; gun++) {
      headingGuns.get(1 + gun).headingRadians =
          physics.toRadians(virtualGuns[gun].aimHeading(fromX, fromY, firedPower, delay));
    }
    double fallbackRadians = fallback.aimRadians(track, fromX, fromY, firedPower, delay);
    headingGuns.get(0).headingRadians = fallbackRadians;
    if (early || memory.isRecalling()) {
      ensemble.putOffAim(fromX, fromY, firedPower, delay);
      return aim.set(
          physics.fromRadians(fallbackRadians),
          ensemble.fallbackHitRate(),
          headingGuns.get(0).name);
    }
    double heading =
        cooling.isRough() && !wholeAims
            ? ensemble.roughAimRadians(fromX, fromY, firedPower, delay)
            : ensemble.aimRadians(fromX, fromY, firedPower, delay);
    return aim.set(physics.fromRadians(heading), ensemble.confidence(), ensemble.leader())
        .searchedBy(ensemble, physics);
  }

  @Override
  public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
    return aim(fromX, fromY, power, delayTicks).heading();
  }

  /**
   * Returns the matches behind the newest aim, for a robot to paint. Call it before the next scan,
   * which leaves it empty, as a disabled enemy does. Unlike the other calls, it allocates and is
   * outside the budget. For an aim that the fallback answered while the gun was hot, it does the
   * search that was saved.
   *
   * @param mostMatches how many of the strongest matches to describe
   */
  public Explanation explain(int mostMatches) {
    Require.between("mostMatches", mostMatches, 0, Integer.MAX_VALUE);
    Evidence evidence =
        track.hasEnemy() && !memory.isRecalling() ? ensemble.evidence(window) : null;
    return evidence == null ? Explanation.NONE : Explanation.of(evidence, mostMatches);
  }

  /** Follows the newest aim's wave, at the power that it was aimed for, and learns from it. */
  @Override
  public void fired(double power) {
    double firedPower = Arguments.power(power);
    scans.flush();
    cooling.onFired();
    memory.fired(firedPower);
    for (Gun gun : virtualGuns) {
      gun.fired(firedPower);
    }
  }

  /**
   * As {@link #fired(double)}, for a bullet that may not have left along the newest aim. The gun
   * then knows which bullets really hit, which is what a wave surfer learns from.
   *
   * @param heading the gun's heading as it fired, in the {@link Platform}'s unit
   */
  @Override
  public void fired(double power, double heading) {
    double firedPower = Arguments.power(power);
    Require.finite("heading", heading);
    scans.flush();
    ensemble.bend(physics.toRadians(heading));
    cooling.onFired();
    memory.fired(firedPower);
    for (Gun gun : virtualGuns) {
      gun.fired(firedPower, heading);
    }
  }

  /**
   * Writes what the gun has learned, the most useful first, and changes nothing in it. It allocates
   * and may take many turns' time, so call it when the battle is over. The stream is left open.
   *
   * @param mostBytes 10 or more. A few hundred are worth having
   * @return the bytes written
   */
  public int save(OutputStream out, int mostBytes) throws IOException {
    return memory.save(Objects.requireNonNull(out, "out"), mostBytes);
  }

  /**
   * Reads what a gun has {@link #save saved}, whatever its settings, and no byte beyond. The stream
   * is left open. The call is quick, as it logs no saved frame. {@link #newRound} logs many, and so
   * belongs before the round's first {@code execute()}. Until then, the scans before tick 25 each
   * log a tick's budget of them, and the fallback aims.
   *
   * @throws IOException if the stream is empty, cut short, damaged, not a saved gun, of a melee or
   *     of a newer version. The message says which, and the gun stays as it was
   * @throws IllegalStateException if this gun has loaded already
   */
  public void load(InputStream in) throws IOException {
    memory.load(Objects.requireNonNull(in, "in"));
  }

  /**
   * Says that the robot skipped a turn. The gun halves its bound on a tick's work, down to an
   * eighth of the budget, and wins it back over some thousands of ticks.
   */
  public void turnSkipped() {
    ensemble.budget().onSkippedTurn();
  }

  /** Returns the game that the gun was built for. */
  public Platform platform() {
    return platform;
  }

  /** Returns the bound on a tick's work: the budget, or less after a skipped turn. */
  public int workBound() {
    return ensemble.budget().bound();
  }

  Ensemble ensemble() {
    return ensemble;
  }

  /** Returns the work that the newest scan and aim took, in the units of the budget. */
  int workSpent() {
    return ensemble.budget().spent();
  }

  /** Shows the scans, once they are in order, to the gun's parts and to the virtual guns. */
  private final class InOrder implements ScanOrder.Receiver {
    @Override
    public void onRound(double width, double height) {
      memory.newRound(width, height);
      cooling.newRound();
      for (Gun gun : virtualGuns) {
        gun.newRound(width, height);
      }
    }

    @Override
    public void onScan(Scan scan) {
      memory.scan(scan);
      for (Gun gun : virtualGuns) {
        gun.scan(
            scan.tick,
            scan.myX,
            scan.myY,
            scan.x,
            scan.y,
            scan.heading,
            scan.velocity,
            scan.energy);
      }
    }
  }

  /** The settings of a gun. Each method refuses a bad value by its name. */
  public static final class Builder {
    static final int MIN_BUDGET = 10_000;
    static final int MAX_BUDGET = 100_000_000;

    private final BiFunction<Settings, Track, Composition> composer;
    private final Settings settings = new Settings();
    private final Map<String, Gun> virtualGuns = new LinkedHashMap<>();
    private SimpleGun fallback = SimpleGun.CIRCULAR;
    private Platform platform = Platform.CLASSIC;
    private boolean wholeAims;
    private boolean virtualGunsTaken;

    private Builder(BiFunction<Settings, Track, Composition> composer) {
      this.composer = composer;
    }

    /** Sets the game, and so the unit of every heading. The default is classic Robocode. */
    public Builder platform(Platform platform) {
      this.platform = Objects.requireNonNull(platform, "platform");
      return this;
    }

    /**
     * Sets the most frames logged, up to {@link FrameLog#MAX_CAPACITY}. The default is 100,000.
     * Patterns are searched in the newest 200,000, and neighbours in all.
     */
    public Builder capacity(int frames) {
      settings.capacity = Require.between("capacity", frames, 2, FrameLog.MAX_CAPACITY);
      return this;
    }

    /** Sets how many of the newest frames a pattern is searched by, from 1 to 128. */
    public Builder window(int frames) {
      settings.window = Require.between("window", frames, 1, FrameLog.MAX_WINDOW);
      return this;
    }

    /** Sets what velocity and turn count in a pattern: see {@link FrameLog.Builder#weights}. */
    public Builder weights(double perVelocity, double perDegree) {
      settings.log.weights(perVelocity, perDegree);
      return this;
    }

    /**
     * Sets how finely a {@link #matcher} of symbols tells frames apart: see {@link
     * FrameLog.Builder#symbols}.
     */
    public Builder symbols(int velocityLevels, int turnLevels) {
      settings.log.symbols(velocityLevels, turnLevels);
      return this;
    }

    /** Sets k, the pattern matches that are replayed if the budget allows, up to 4,096. */
    public Builder matches(int k) {
      settings.matches = Require.between("matches", k, 1, Matches.MAX_K);
      return this;
    }

    /**
     * Has one matcher search the whole log for patterns, outside the budget. Otherwise the tree
     * searches as far as the budget pays for. The k-NN search always covers the whole log.
     */
    public Builder matcher(MatcherKind kind) {
      settings.matcher = Objects.requireNonNull(kind, "matcher");
      return this;
    }

    /**
     * Sets the bound on the work of a tick with one aim, from 10,000 up. The default is 100,000.
     * Work is counted, not timed: scoring a frame costs 3 or less, and a step of a replay 10 or
     * less. A scan logs every missed frame, for 1,000 each, and the aim always keeps half the
     * bound. So a tick exceeds the bound only where its scan alone takes over half.
     */
    public Builder budget(int work) {
      settings.budget = Require.between("budget", work, MIN_BUDGET, MAX_BUDGET);
      return this;
    }

    /**
     * Has every aim search in full, even one that will not be fired. Use it where other code tells
     * the gun its heat, and you want the aims that cannot be fired, as for virtual waves.
     */
    public Builder wholeAims() {
      wholeAims = true;
      return this;
    }

    /** Sets the gun that aims while no match convinces. The default is circular. */
    public Builder fallback(SimpleGun gun) {
      fallback = Objects.requireNonNull(gun, "fallback");
      return this;
    }

    /**
     * Adds a gun of yours to the virtual guns. It is passed every call, with the scans in order and
     * each tick once, and counts by how well it hits. It abstains by aiming at NaN. Its work is
     * outside the budget. It watches one enemy, so this builder then builds only one gun.
     */
    public Builder virtualGun(String name, Gun gun) {
      if (virtualGuns.containsKey(Objects.requireNonNull(name, "name")) || isBuiltIn(name)) {
        throw new IllegalArgumentException("there is a virtual gun named " + name + " already");
      }
      virtualGuns.put(name, Objects.requireNonNull(gun, "gun"));
      return this;
    }

    /** Allocates a gun with an empty log. */
    public PatternGun build() {
      if (virtualGunsTaken) {
        throw new IllegalStateException("a virtual gun serves one gun: start from a new builder");
      }
      PatternGun gun = new PatternGun(this);
      virtualGunsTaken = !virtualGuns.isEmpty();
      return gun;
    }

    private static boolean isBuiltIn(String name) {
      boolean found = Arrays.asList(NO_GUN, Composition.PATTERN, Composition.KNN).contains(name);
      for (SimpleGun gun : SimpleGun.values()) {
        found |= gun.label().equals(name);
      }
      return found;
    }
  }
}
