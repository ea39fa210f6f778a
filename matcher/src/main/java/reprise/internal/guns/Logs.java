package reprise.internal.guns;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;
import reprise.internal.scan.Track;
import reprise.match.FrameLog;
import reprise.physics.Body;

/**
 * What a gun's parts share: the track, the budget and the logs. Beyond the frames, a log is made
 * and kept up only once a part has asked for it.
 */
public final class Logs implements Track.Listener {
  public final Track track;
  public final Budget budget;

  /** The frames that patterns are searched in. */
  public final FrameLog frames;

  /** Kept up from the first call of {@link #featureLog}. */
  public final Features features;

  private final List<Track.Listener> listeners = new ArrayList<>();
  private @Nullable FeatureLog featureLog;
  private final int capacity;

  /** Starts with the frames alone. */
  public Logs(Settings settings, Track track) {
    this.track = track;
    budget = new Budget(settings.budget);
    capacity = settings.capacity;
    int mostFrames = settings.matcher == null ? settings.patternFrames : capacity;
    frames = settings.log.capacity(Math.min(capacity, mostFrames)).build();
    features = new Features(track);
    listeners.add(budget);
  }

  /** Returns the features of every frame. */
  public FeatureLog featureLog() {
    if (featureLog == null) {
      featureLog = new FeatureLog(capacity);
      listeners.add(0, features);
    }
    return featureLog;
  }

  /** Has a part hear of each frame, once that has been logged. */
  public void add(Track.Listener listener) {
    listeners.add(listener);
  }

  @Override
  public void onScan() {
    budget.onScan();
  }

  @Override
  public void onFrame() {
    Body enemy = track.enemy();
    frames.append(
        enemy.velocity(), track.turnRadians(), enemy.velocity() == 0 && enemy.touchesWall());
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).onFrame();
    }
    if (featureLog != null) {
      featureLog.append(features.values());
    }
  }

  @Override
  public void onBreak() {
    frames.markBreak();
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).onBreak();
    }
  }
}
