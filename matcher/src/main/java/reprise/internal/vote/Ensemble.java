package reprise.internal.vote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reprise.internal.features.Features;
import reprise.internal.guns.Budget;
import reprise.internal.guns.HeadingGun;
import reprise.internal.guns.Logs;
import reprise.internal.guns.ReplayGun;
import reprise.internal.scan.Track;
import reprise.physics.Wave;

/**
 * The virtual guns at work: the replay guns, and then the heading guns. An aim runs each and puts
 * them to a {@link Vote}. Its wave is then followed, and shown to the learners once it has passed.
 */
public final class Ensemble implements Track.Listener {
  /** A rough aim gets this much, which plays about 20 paths. */
  private static final int ROUGH_WORK = 8_000;

  private final Logs logs;
  private final Track track;
  private final ReplayGun[] replayGuns;
  private final HeadingGun[] headingGuns;
  private final VirtualGunStats stats;
  private final Vote vote;
  private final Shots shots;
  private final Calibration calibration = new Calibration();
  private final List<Consumer<Shot>> learners = new ArrayList<>();

  /** The newest aim, until the enemy moves on. */
  private @Nullable Shot aimed;

  private double confidence;
  private int leader;

  // The newest rough aim, which the gun has turned to.
  private double roughRadians;
  private long roughTick = Long.MIN_VALUE;

  // The newest aim, if it was put off.
  private boolean putOff;
  private double putOffX;
  private double putOffY;
  private double putOffPower;
  private int putOffDelay;

  /** The replay guns draw on the budget in their order. */
  public Ensemble(Logs logs, List<ReplayGun> replayGuns, List<HeadingGun> headingGuns) {
    this.logs = logs;
    this.replayGuns = replayGuns.toArray(new ReplayGun[0]);
    this.headingGuns = headingGuns.toArray(new HeadingGun[0]);
    track = logs.track;
    double[] handicaps = new double[replayGuns.size() + headingGuns.size()];
    Arrays.fill(handicaps, HeadingGun.HANDICAP);
    for (int gun = 0; gun < replayGuns.size(); gun++) {
      handicaps[gun] = replayGuns.get(gun).handicap;
    }
    stats = new VirtualGunStats(handicaps);
    vote = new Vote(stats, handicaps.length);
    shots = new Shots(track, this.replayGuns, handicaps.length);
  }

  /** Has a learner shown every shot whose wave has passed the enemy. */
  public void addLearner(Consumer<Shot> learner) {
    learners.add(learner);
  }

  /** The learner that weighs the guns by their hits. */
  public void recordHits(Shot shot) {
    stats.record(shot);
  }

  /** The learner of the replay guns' metrics. */
  public void learnWeights(Shot shot) {
    for (int gun = 0; gun < replayGuns.length; gun++) {
      replayGuns[gun].metric.learn(
          shot.paths[gun], shot.wave.lowRadians(), shot.wave.highRadians());
    }
  }

  @Override
  public void onScan() {
    aimed = null;
    putOff = false;
    logs.onScan();
  }

  @Override
  public void onFrame() {
    logs.onFrame();
    shots.onTick();
    for (Shot shot = shots.nextPassed(); shot != null; shot = shots.nextPassed()) {
      if (shot.wave.hasHits()) {
        calibration.record(shot.chance, shot.hitsAt(shot.offset));
        for (int i = 0; i < learners.size(); i++) {
          learners.get(i).accept(shot);
        }
      }
    }
  }

  @Override
  public void onBreak() {
    logs.onBreak();
    shots.clear();
    roughTick = Long.MIN_VALUE;
  }

  /** Returns the heading to fire at. */
  public double aimRadians(double x, double y, double power, int delayTicks) {
    return search(x, y, power, delayTicks, false);
  }

  /** Returns a heading near that one, by a few paths of the guns that count most. */
  public double roughAimRadians(double x, double y, double power, int delayTicks) {
    return search(x, y, power, delayTicks, true);
  }

  private double search(double x, double y, double power, int delayTicks, boolean rough) {
    double headingRadians = decide(x, y, power, delayTicks, rough);
    shots.onAimed();
    return headingRadians;
  }

  private double decide(double x, double y, double power, int delayTicks, boolean rough) {
    putOff = false;
    Shot shot = shots.next();
    Wave wave = shot.wave;
    wave.start(x, y, power, delayTicks, track.enemy());
    shot.side = logs.features.side();
    System.arraycopy(logs.features.values(), 0, shot.features, 0, Features.COUNT);

    logs.budget.onAim();
    int paths = 0;
    for (int gun = 0; gun < replayGuns.length; gun++) {
      int left = rough ? Math.min(ROUGH_WORK, logs.budget.left()) : logs.budget.left();
      // The k-NN gun comes last. It stands in wherever the others have found nothing.
      boolean needed = paths == 0 && gun == replayGuns.length - 1;
      shot.rested[gun] = !needed && (rough ? stats.isBehind(gun) : stats.rests(gun));
      if (shot.rested[gun]) {
        shot.paths[gun].start(wave, shot.side);
      } else {
        double share = needed && rough ? 1 : stats.workShare(gun);
        replayGuns[gun].aim(wave, shot.side, (int) (left * share), shot.paths[gun]);
      }
      paths += shot.paths[gun].size();
    }
    for (int gun = 0; gun < headingGuns.length; gun++) {
      shot.offsets[replayGuns.length + gun] =
          headingGuns[gun].lastResort && paths > 0
              ? Double.NaN
              : wave.offsetRadians(headingGuns[gun].headingRadians);
    }
    vote.decide(shot);
    if (rough) {
      vote.hedge(shot);
      roughRadians = wave.headingRadians(shot.offset);
      roughTick = track.tick();
    } else if (roughTick == track.tick() - 1) {
      vote.keepNear(shot, wave.offsetRadians(roughRadians));
    }
    leader = shot.leader;
    confidence = calibration.confidence(shot.chance);
    shot.confidence = confidence;
    aimed = shot;
    return wave.headingRadians(shot.offset);
  }

  /**
   * Notes an aim that is worked out only if its evidence is asked for. It has no wave to follow.
   */
  public void putOffAim(double x, double y, double power, int delayTicks) {
    aimed = null;
    shots.forgetAim();
    putOff = true;
    putOffX = x;
    putOffY = y;
    putOffPower = power;
    putOffDelay = delayTicks;
  }

  /** Returns the recent hit rate of the first heading gun. */
  public double fallbackHitRate() {
    return stats.hitRate(replayGuns.length);
  }

  /** Returns the chance that the newest aim hits. */
  public double confidence() {
    return confidence;
  }

  /** Returns whether an aim has been worked out since the newest scan. */
  public boolean hasAim() {
    return aimed != null;
  }

  /** Returns how far from its line of sight that aim could hit. */
  double reachRadians() {
    return Objects.requireNonNull(aimed).wave.reachRadians();
  }

  /** Returns the chance that another bullet of that aim's wave would hit. */
  public double chanceAt(double headingRadians) {
    Shot shot = Objects.requireNonNull(aimed);
    double height = vote.heightAt(shot.wave.offsetRadians(headingRadians));
    return height > 0 ? confidence * Math.min(1, height / shot.chance) : 0;
  }

  /** Returns the name of the virtual gun that did most for the newest aim. */
  public String leader() {
    return leader < replayGuns.length
        ? replayGuns[leader].name
        : headingGuns[leader - replayGuns.length].name;
  }

  /** Returns the matches of the newest aim, or null if the enemy has been scanned since. */
  public @Nullable Evidence evidence(int window) {
    if (putOff) {
      decide(putOffX, putOffY, putOffPower, putOffDelay, false);
    }
    Shot shot = aimed;
    if (shot == null) {
      return null;
    }
    Evidence evidence = new Evidence(track.enemy(), logs.frames, window, shot);
    for (int gun = 0; gun < replayGuns.length; gun++) {
      evidence.add(replayGuns[gun], shot.paths[gun], vote.share(gun));
    }
    return evidence;
  }

  /** Says at which heading the newest aim's bullet leaves. Call it before that is followed. */
  public void bend(double headingRadians) {
    shots.bend(headingRadians);
  }

  /** Follows the newest aim's wave. */
  public void fired(double power) {
    logs.features.onFired(power);
    shots.fire();
  }

  /** Follows the newest aim's wave, though the bullet may have gone at another enemy. */
  public void follow() {
    shots.fire();
  }

  public List<ReplayGun> replayGuns() {
    return Arrays.asList(replayGuns);
  }

  /** Returns the count of work, and its bound. */
  public Budget budget() {
    return logs.budget;
  }
}
