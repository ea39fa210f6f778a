package reprise.internal.aim;

/**
 * Chooses the angle. Every virtual gun gives a {@link Density}; those are added, weighted by the
 * guns' {@link Standings}, and the peak is where to fire. Each shot's wave is then followed, and
 * what it shows goes back to the standings, the guns' metrics and the {@link Calibration}.
 *
 * <p>The virtual guns are the replay guns, and then the <em>given</em> guns, whose headings the
 * caller supplies. The first given gun is the fallback.
 */
public final class Ensemble implements Track.Listener {
  /** Waves followed at once. A shot beyond these teaches nothing. */
  private static final int MOST_WAVES = 12;

  /** With no shot for this long, an aim is followed as if it had been fired. */
  private static final int IDLE_TICKS = 40;

  private static final int RECENT_PATHS = 16;
  private static final int RECENT_FRAMES = 2000;
  private static final int CONTEXT_PATHS = 64;
  private static final double REPLAY_HANDICAP = 15;
  private static final double GIVEN_HANDICAP = 20;

  private final Track track;
  private final Memory memory;
  private final Budget budget;
  private final ReplayGun[] replayGuns;
  private final double[] workShares;
  private final String[] names;
  private final boolean classic;
  private final Standings standings;
  private final Calibration calibration = new Calibration();
  private final Density[] densities;
  private final Density total = new Density();
  private final double[] says;

  /** Those in flight, then the newest aim, then spare ones. */
  private final Shot[] shots = new Shot[MOST_WAVES + 1];

  private int inFlight;
  private boolean aimed;
  private int idleTicks;
  private double confidence;
  private int leader;

  /** Allocates everything. */
  public Ensemble(Settings settings, Track track, String[] givenNames) {
    this.track = track;
    memory = new Memory(settings);
    budget = new Budget(settings.budget);
    classic = settings.classic;
    if (classic) {
      replayGuns =
          new ReplayGun[] {new WindowGun("pattern", memory, new float[Paths.DIFFERENCES], true)};
      workShares = new double[] {1};
    } else {
      replayGuns =
          new ReplayGun[] {
            new WindowGun("pattern", memory, Priors.PATTERN, false),
            new ContextGun("recent", memory, Priors.RECENT, RECENT_PATHS, RECENT_FRAMES),
            new ContextGun("context", memory, Priors.CONTEXT, CONTEXT_PATHS, Integer.MAX_VALUE)
          };
      workShares = new double[] {0.3, 0.2, 1};
    }
    int guns = replayGuns.length + givenNames.length;
    names = new String[guns];
    densities = new Density[guns];
    says = new double[guns];
    double[] headStarts = new double[guns];
    for (int gun = 0; gun < guns; gun++) {
      boolean replays = gun < replayGuns.length;
      names[gun] = replays ? replayGuns[gun].name : givenNames[gun - replayGuns.length];
      headStarts[gun] = gun == 2 ? 0 : replays ? -REPLAY_HANDICAP : -GIVEN_HANDICAP;
      densities[gun] = new Density();
    }
    standings = new Standings(headStarts);
    for (int shot = 0; shot < shots.length; shot++) {
      shots[shot] = new Shot(replayGuns, guns);
    }
  }

  @Override
  public void onFrame() {
    memory.onFrame(track);
    budget.onTick();
    idleTicks = Math.min(idleTicks + 1, IDLE_TICKS);
    for (int index = inFlight - 1; index >= 0; index--) {
      Shot shot = shots[index];
      if (shot.wave.sweep(track.enemy, (int) (track.tick - shot.scanTick))) {
        learn(shot);
        System.arraycopy(shots, index + 1, shots, index, inFlight - index);
        shots[inFlight--] = shot;
      }
    }
  }

  @Override
  public void onBreak() {
    memory.onBreak(track);
    inFlight = 0;
    aimed = false;
  }

  /** Follows the newest aim's wave. */
  public void fired(double power) {
    memory.context.onFired(power);
    launch();
  }

  /** Lowers the bound on a tick's work. */
  public void turnSkipped() {
    budget.onSkippedTurn();
  }

  /** Returns the bound on a tick's work now. */
  public int workBound() {
    return budget.bound();
  }

  /** Returns the work that the newest aim counted. */
  public int workSpent() {
    return budget.spent();
  }

  /** Returns the chance that the newest aim hits. */
  public double confidence() {
    return confidence;
  }

  /** Returns the name of the virtual gun that did most for the newest aim. */
  public String leader() {
    return names[leader];
  }

  /** Returns the heading to fire at. A given heading that is not finite has no say. */
  public double aimRadians(
      double x, double y, double power, int delayTicks, double[] givenRadians) {
    Shot shot = shots[inFlight];
    Wave wave = shot.wave;
    shot.scanTick = track.tick;
    wave.aim(x, y, power, delayTicks, track.enemy);
    double widest = wave.widestOffset();
    double halfWidth = wave.halfWidthOffset();
    for (Density density : densities) {
      density.reset(widest, halfWidth);
    }
    total.reset(widest, halfWidth);
    boolean matched = aimReplayGuns(shot);
    for (int gun = replayGuns.length; gun < names.length; gun++) {
      double offset = wave.offsetOf(givenRadians[gun - replayGuns.length]);
      // In the textbook gun, the fallback speaks only where there is no match.
      boolean silent = classic && matched && gun == replayGuns.length;
      shot.offsets[gun] = silent ? Double.NaN : offset;
      if (!Double.isNaN(offset)) {
        densities[gun].cover(
            offset - halfWidth, offset + halfWidth, (float) standings.hitRate(gun));
        densities[gun].sum();
      }
    }
    choose(shot);
    confidence = calibration.confidence(shot.chance);
    aimed = true;
    if (idleTicks == IDLE_TICKS) {
      launch();
    }
    return wave.headingRadians(shot.offset);
  }

  /** Returns whether any of them found a match. */
  private boolean aimReplayGuns(Shot shot) {
    Wave wave = shot.wave;
    // The bullet's flight to where the enemy is, and a little for one that draws back.
    int horizon =
        (int)
            Math.min(
                Replay.MAX_STEPS,
                HORIZON_MARGIN * wave.distance / wave.speed + wave.delayTicks + 2);
    boolean matched = false;
    budget.start();
    memory.windowScores.prepare();
    for (int gun = 0; gun < replayGuns.length; gun++) {
      Paths paths = shot.paths[gun];
      replayGuns[gun].aim(
          track.enemy, wave, horizon, (int) (budget.left() * workShares[gun]), budget, paths);
      for (int path = 0; path < paths.size; path++) {
        densities[gun].cover(paths.lows[path], paths.highs[path], paths.shares[path]);
      }
      densities[gun].sum();
      shot.offsets[gun] = paths.size == 0 ? Double.NaN : total.offset(densities[gun].peak());
      matched |= paths.size > 0;
    }
    return matched;
  }

  private static final double HORIZON_MARGIN = 1.1;

  private void choose(Shot shot) {
    double allSays = 0;
    for (int gun = 0; gun < says.length; gun++) {
      says[gun] = Double.isNaN(shot.offsets[gun]) ? 0 : standings.say(gun);
      allSays += says[gun];
    }
    for (int gun = 0; gun < says.length; gun++) {
      total.add(densities[gun], (float) (says[gun] / allSays));
    }
    int peak = total.peak();
    leader = replayGuns.length;
    for (int gun = 0; gun < says.length; gun++) {
      if (says[gun] * densities[gun].bins[peak] > says[leader] * densities[leader].bins[peak]) {
        leader = gun;
      }
    }
    // A given gun that leads is followed to the letter, not to the nearest bin.
    shot.offset = leader < replayGuns.length ? total.offset(peak) : shot.offsets[leader];
    shot.chance = total.bins[peak];
  }

  private void launch() {
    Shot shot = shots[inFlight];
    int age = (int) (track.tick - shot.scanTick);
    if (aimed && inFlight < MOST_WAVES && age <= Track.MAX_GAP_TICKS) {
      shot.wave.clearHits();
      shot.wave.sweep(track.enemy, age);
      inFlight++;
      idleTicks = 0;
    }
    aimed = false;
  }

  private void learn(Shot shot) {
    if (shot.wave.low > shot.wave.high) {
      return;
    }
    standings.record(shot);
    calibration.record(shot.chance, shot.hitAt(shot.offset));
    for (int gun = 0; gun < replayGuns.length && !classic; gun++) {
      replayGuns[gun].metric.learn(shot.paths[gun], shot.wave.low, shot.wave.high);
    }
  }
}
