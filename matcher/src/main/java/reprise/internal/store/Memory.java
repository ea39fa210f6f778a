package reprise.internal.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.internal.Require;
import reprise.internal.scan.Scan;
import reprise.internal.scan.Track;
import reprise.internal.store.Journal.Run;
import reprise.internal.vote.Ensemble;
import reprise.physics.Body;
import reprise.physics.Physics;

/**
 * Saves and loads one ensemble. It stands between that and the scans, to note their frames and to
 * find time for the loaded ones.
 *
 * <p>Logging a battle's frames takes many turns, and a robot learns its enemy's name only once the
 * round is under way. So a load logs none. They are logged a tick's budget at a time in the round's
 * opening, in place of the frames that no cool gun would have seen, and the rest as later rounds
 * start.
 */
public final class Memory implements Track.Listener {
  /** A gun is first cool in tick 30, and needs some ticks before that to turn. */
  private static final int OPENING_TICKS = 25;

  /** A round's start has 300 turns' time, and this many ticks' budgets are spent in it. */
  private static final int START_TICKS = 200;

  // Far more bytes than the weights take, and than a frame does at the finest.
  private static final int AMPLE_FOR_WEIGHTS = 2000;
  private static final int AMPLE_FOR_FRAME = 8;

  private final Track track;
  private final Ensemble ensemble;
  private final Journal journal;
  private final Frame frame = new Frame();
  private final int mostFrames;
  private byte @Nullable [] loaded;
  private @Nullable Recall recall;
  private double width;
  private double height;

  /** Whether the round of the load is still in its opening, and has had no shot. */
  private boolean opening;

  /** Whether the ensemble has been kept from the newest scan. */
  private boolean withheld;

  /** Keeps up to {@code capacity} frames for saving. */
  public Memory(Track track, Ensemble ensemble, int capacity) {
    this.track = track;
    this.ensemble = ensemble;
    journal = new Journal(capacity);
    mostFrames = Math.min(capacity, Journal.MAX_FRAMES);
  }

  /** Starts the track on a round, after logging loaded frames. */
  public void newRound(double width, double height) {
    this.width = width;
    this.height = height;
    opening = false;
    withheld = false;
    if (recall != null && !recall.isDone()) {
      recall.play(START_TICKS * ensemble.budget().framesPerTick());
    }
    track.newRound(width, height);
  }

  /** Shows a scan to the track, and to the ensemble unless loaded frames take its place. */
  public void scan(Scan scan) {
    opening &= recall != null && !recall.isDone() && scan.tick >= 0 && scan.tick < OPENING_TICKS;
    if (opening || withheld) {
      if (opening && recall != null) {
        recall.play(ensemble.budget().framesPerTick());
      }
      track.newRound(width, height);
    }
    withheld = opening;
    track.scan(scan, withheld ? Track.UNHEARD : this);
  }

  /** Returns whether the ensemble has not seen the newest scan, and so cannot aim. */
  public boolean isRecalling() {
    return withheld;
  }

  /** Notes a shot, and has the ensemble follow it. */
  public void fired(double power) {
    opening = false;
    if (!withheld) {
      journal.onFired(power);
      ensemble.fired(power);
    }
  }

  @Override
  public void onScan() {
    ensemble.onScan();
  }

  @Override
  public void onFrame() {
    note(false);
    ensemble.onFrame();
  }

  @Override
  public void onBreak() {
    note(true);
    ensemble.onBreak();
  }

  /**
   * Writes the weights, and then the runs of frames: this battle's, the newest first, and the
   * loaded ones. They are as fine as lets them all fit, or else rough.
   */
  public int save(OutputStream out, int mostBytes) throws IOException {
    Require.between("mostBytes", mostBytes, Envelope.BYTES, Integer.MAX_VALUE);
    List<Run> runs = journal.runs();
    Collections.reverse(runs);
    if (loaded != null) {
      runs.addAll(framesOf(loaded).runs());
    }
    int bodyBytes = Math.min(Envelope.MAX_BODY_BYTES, mostBytes - Envelope.BYTES);
    byte[] body = encode(runs, bodyBytes);
    byte[] file = Envelope.seal(body);
    out.write(file);
    return file.length;
  }

  /** Takes the weights at once, and the frames as there is time. A refusal changes nothing. */
  public void load(InputStream in) throws IOException {
    if (loaded != null) {
      throw new IllegalStateException("this gun has loaded already: a gun loads once");
    }
    loaded = Envelope.open(in);
    Coder coder = Coder.reader(loaded);
    SavedWeights.read(coder, ensemble.replayGuns());
    recall = new Recall(new MovementReader(coder, mostFrames), track, ensemble);
    opening = true;
  }

  /** Returns a saved gun with the frames of two, and the weights of the one that was loaded. */
  public static byte[] join(byte[] own, byte[] loaded, Physics physics) throws IOException {
    byte[] loadedBody = Envelope.open(new ByteArrayInputStream(loaded));
    List<Run> runs = framesOf(Envelope.open(new ByteArrayInputStream(own))).runs();
    runs.addAll(framesOf(loadedBody).runs());
    Coder coder = Coder.writer(Envelope.MAX_BODY_BYTES);
    SavedWeights.copy(Coder.reader(loadedBody), coder);
    MovementWriter.write(coder, runs, Fidelity.FINE, physics);
    return Envelope.seal(coder.finish());
  }

  private byte[] encode(List<Run> runs, int mostBytes) {
    int ample = AMPLE_FOR_WEIGHTS;
    for (Run run : runs) {
      ample += AMPLE_FOR_FRAME * run.ticks;
    }
    if (ample <= mostBytes) {
      Coder coder = encode(runs, ample, Fidelity.FINE);
      if (!coder.isSpent()) {
        return coder.finish();
      }
    }
    byte[] body = {};
    for (Fidelity fidelity : Fidelity.values()) {
      Coder coder = encode(runs, mostBytes, fidelity);
      if (coder.isSpent()) {
        return fidelity == Fidelity.ROUGH ? coder.finish() : body;
      }
      body = coder.finish();
    }
    return body;
  }

  private Coder encode(List<Run> runs, int mostBytes, Fidelity fidelity) {
    Coder coder = Coder.writer(mostBytes);
    SavedWeights.write(coder, ensemble.replayGuns());
    MovementWriter.write(coder, runs, fidelity, track.enemy().physics());
    return coder;
  }

  private static Journal framesOf(byte[] body) {
    Coder coder = Coder.reader(body);
    SavedWeights.read(coder, Collections.emptyList());
    Journal frames = new Journal(Journal.MAX_FRAMES);
    MovementReader reader = new MovementReader(coder, Journal.MAX_FRAMES);
    while (reader.next()) {
      frames.add(reader.frame());
    }
    return frames;
  }

  private void note(boolean startsRun) {
    if (recall != null) {
      recall.interrupt();
    }
    if (Math.max(width, height) <= Journal.MAX_FIELD) {
      Body enemy = track.enemy();
      frame.startsRun = startsRun;
      frame.fieldWidth = (int) width;
      frame.fieldHeight = (int) height;
      frame.x = enemy.x();
      frame.y = enemy.y();
      frame.headingRadians = track.headingRadians();
      frame.velocity = enemy.velocity();
      frame.energy = track.energy();
      frame.myX = track.myX();
      frame.myY = track.myY();
      journal.add(frame);
    }
  }
}
