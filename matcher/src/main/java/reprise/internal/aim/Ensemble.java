package reprise.internal.aim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.internal.physics.Wave;

/**
 * The virtual guns at work. An aim runs each and puts them to a {@link Vote}. Its wave is then
 * followed, and what that shows goes back to the standings, the metrics and the {@link
 * Calibration}.
 *
 * <p>The virtual guns are the replay guns, and then the <em>given</em> guns, whose headings the
 * caller supplies. The first given gun is the fallback.
 */
public final class Ensemble implements Track.Listener {
  /** A match needs this many flights' worth of frames after it, in case the enemy draws back. */
  private static final double HORIZON_FLIGHTS = 1.1;

  /** The hits by which another gun must lead the context gun to have as much say. */
  private static final double REPLAY_HANDICAP = 15;

  private static final double GIVEN_HANDICAP = 20;

  private final Track track;
  private final Memory memory;
  private final Budget budget;
  private final ReplayGun[] replayGuns;
  private final String[] names;
  private final Vote vote;
  private final Shots shots;
  private final Calibration calibration = new Calibration();
  private final boolean classic;
  private final boolean learns;
  private final boolean keepsStandings;
  private final boolean keepsBruises;

  private final int window;

  /** The newest aim, until the enemy moves on. */
  private @Nullable Shot aimed;

  private double confidence;
  private int leader;

  /** Allocates everything. */
  public Ensemble(Settings settings, Track track, String[] givenNames) {
    this.track = track;
    memory = new Memory(settings);
    budget = new Budget(settings.budget);
    window = settings.window;
    classic = settings.classic;
    learns = !classic && settings.has(Part.LEARNING);
    keepsBruises = !classic && settings.has(Part.BRUISES);
    keepsStandings = settings.has(Part.STANDINGS);
    List<ReplayGun> guns = new ArrayList<>();
    for (Role role : Role.values()) {
      if (classic ? role == Role.PATTERN : settings.has(role.part)) {
        guns.add(role.create(memory, settings));
      }
    }
    replayGuns = guns.toArray(new ReplayGun[0]);
    names = new String[replayGuns.length + givenNames.length];
    double[] handicaps = new double[names.length];
    for (int gun = 0; gun < names.length; gun++) {
      boolean replays = gun < replayGuns.length;
      names[gun] = replays ? replayGuns[gun].role.label : givenNames[gun - replayGuns.length];
      handicaps[gun] =
          !replays ? GIVEN_HANDICAP : gun < replayGuns.length - 1 ? REPLAY_HANDICAP : 0;
    }
    vote = new Vote(handicaps);
    shots = new Shots(track, replayGuns, names.length);
  }

  /** Returns whether one of the replay guns has this name. */
  public static boolean hasReplayGun(String name) {
    return Arrays.stream(Role.values()).anyMatch(role -> role.label.equals(name));
  }

  @Override
  public void onFrame() {
    aimed = null;
    memory.onFrame(track);
    budget.onTick();
    shots.onTick();
    for (Shot shot = shots.nextPassed(); shot != null; shot = shots.nextPassed()) {
      if (shot.wave.hasHits()) {
        learn(shot);
      }
    }
  }

  @Override
  public void onBreak() {
    aimed = null;
    memory.onBreak(track);
    shots.clear();
  }

  /** Returns the heading to fire at. A given heading that is not finite has no say. */
  public double aimRadians(
      double x, double y, double power, int delayTicks, double[] givenRadians) {
    Shot shot = shots.next();
    Wave wave = shot.wave;
    wave.aim(x, y, power, delayTicks, track.enemy);
    wave.side = memory.context.side();
    System.arraycopy(memory.context.features, 0, shot.features, 0, Context.FEATURES);
    int horizon =
        (int)
            Math.min(
                Replay.MAX_STEPS, HORIZON_FLIGHTS * wave.distance / wave.speed + delayTicks + 2);
    budget.start(track.scanFrames * memory.history.upkeep());
    memory.prepare();
    for (int gun = 0; gun < replayGuns.length; gun++) {
      double share = gun < replayGuns.length - 1 ? replayGuns[gun].role.workShare : 1;
      replayGuns[gun].aim(
          track.enemy, wave, horizon, (int) (budget.left() * share), budget, shot.paths[gun]);
    }
    for (int given = 0; given < givenRadians.length; given++) {
      shot.offsets[replayGuns.length + given] = wave.offsetOf(givenRadians[given]);
    }
    if (classic && shot.paths[0].size > 0) {
      // In the textbook gun, the fallback speaks only where there is no match.
      shot.offsets[replayGuns.length] = Double.NaN;
    }
    vote.decide(shot);
    leader = shot.leader;
    confidence = calibration.confidence(shot.chance);
    aimed = shot;
    shots.onAimed();
    return wave.headingRadians(shot.offset);
  }

  /** Returns the chance that the newest aim hits. */
  public double confidence() {
    return confidence;
  }

  /** Returns the name of the virtual gun that did most for the newest aim. */
  public String leader() {
    return names[leader];
  }

  /** Returns the matches of the newest aim, or null if the enemy has been scanned since. */
  public @Nullable Evidence evidence() {
    Shot shot = aimed;
    if (shot == null) {
      return null;
    }
    Evidence evidence = new Evidence(track.enemy, memory.history.log, window, shot);
    for (int gun = 0; gun < replayGuns.length; gun++) {
      evidence.add(replayGuns[gun], shot.paths[gun], vote.share(gun));
    }
    return evidence;
  }

  /** Follows the newest aim's wave. */
  public void fired(double power) {
    memory.context.volley.onFired(power);
    shots.launch();
  }

  /** Returns the count of work, and its bound. */
  public Budget budget() {
    return budget;
  }

  private void learn(Shot shot) {
    boolean hit = shot.hitAt(shot.offset);
    calibration.record(shot.chance, hit);
    if (keepsStandings) {
      vote.standings.record(shot);
    }
    if (keepsBruises && hit) {
      memory.bruises.add(shot.wave.guessFactor(), shot.features);
    }
    for (int gun = 0; learns && gun < replayGuns.length; gun++) {
      replayGuns[gun].metric.learn(shot.paths[gun], shot.wave.low, shot.wave.high);
    }
  }
}
