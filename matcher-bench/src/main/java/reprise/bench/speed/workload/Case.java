package reprise.bench.speed.workload;

import reprise.bench.BadInputException;
import reprise.bench.output.Figures;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.peers.StringSearch;
import reprise.match.FrameLog;
import reprise.match.Matches;

/** One row of the benchmark. The string search's window is always its first key's length. */
public record Case(ContestantKind kind, int frames, int window, int k, Input input) {
  // The log lengths of the report.
  public static final int SHORT_LOG = 1_000;
  public static final int BATTLE_LOG = 30_000;
  public static final int LONG_LOG = 1_000_000;

  /** Leaves room for the longest window and a replay after it. */
  private static final int MIN_FRAMES = 200;

  public Case {
    BadInputException.requireBetween("frames", frames, MIN_FRAMES, FrameLog.MAX_CAPACITY);
    BadInputException.requireBetween("window", window, 1, FrameLog.MAX_WINDOW);
    BadInputException.requireBetween("k", k, 1, Matches.MAX_K);
    if (kind == ContestantKind.STRING) {
      window = StringSearch.FIRST_KEY_LENGTH;
    }
  }

  /** A case on real movement. */
  public Case(ContestantKind kind, int frames, int window, int k) {
    this(kind, frames, window, k, Input.RECORDING);
  }

  /** The same question put to another contestant. */
  public Case with(ContestantKind other) {
    return new Case(other, frames, window, k, input);
  }

  /** The window, or a dash if the contestant takes none. */
  public String windowText() {
    return kind.hasWindow() ? Integer.toString(window) : "-";
  }

  @Override
  public String toString() {
    return kind.label() + " at " + Figures.count(frames) + " frames";
  }
}
