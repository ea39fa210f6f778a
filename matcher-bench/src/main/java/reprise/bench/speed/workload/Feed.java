package reprise.bench.speed.workload;

import java.io.IOException;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.peers.Contestant;
import reprise.bench.speed.peers.RecordedFrames;

/**
 * A case's frames, held in memory and handed to a contestant one a tick. After the last it starts
 * again, with a break. It is longer than the log it fills, so a frame has been evicted before it
 * comes again.
 */
public final class Feed {
  /** Frames read beyond the log's length, so that a short log meets fresh movement throughout. */
  private static final int SPARE_FRAMES = 1_000_000;

  private final Case of;
  private final RecordedFrames recorded;
  private int next;

  /** Reads as much as the case needs. */
  public Feed(Case of, Recording recording) throws IOException {
    this(of, recording, SPARE_FRAMES);
  }

  /** Reads no more than this many frames beyond the log's length. */
  public Feed(Case of, Recording recording, int spareFrames) throws IOException {
    this.of = of;
    try (RowReader rows = of.input().open(recording)) {
      recorded = new RecordedFrames(rows, of.frames() + spareFrames, of.kind());
    }
  }

  public int size() {
    return recorded.size();
  }

  /** Makes the case's contestant, with a log's worth of frames that it has indexed. */
  public Contestant fill() {
    if (size() <= of.frames()) {
      throw new IllegalArgumentException(size() + " frames cannot fill a log of " + of.frames());
    }
    Contestant contestant = of.kind().create(of.frames(), of.window(), of.k());
    contestant.fill(recorded, of.frames());
    contestant.search();
    next = of.frames();
    return contestant;
  }

  /** The measured unit: one frame appended, and one search. Returns the number of results. */
  public int tick(Contestant contestant) {
    contestant.append(recorded, next);
    next = next + 1 == size() ? 0 : next + 1;
    return contestant.search();
  }
}
