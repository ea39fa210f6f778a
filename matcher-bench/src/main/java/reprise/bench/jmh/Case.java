package reprise.bench.jmh;

import reprise.bench.BadInputException;
import reprise.match.FrameLog;
import reprise.match.Matches;

/** One row of the benchmark. The string search's window is always its first key's length. */
public record Case(Entrant entrant, int frames, int window, int k, Input input) {
  /** Leaves room for the longest window and a replay after it. */
  private static final int MIN_FRAMES = 200;

  public Case {
    check("frames", frames, MIN_FRAMES, FrameLog.MAX_CAPACITY);
    check("window", window, 1, FrameLog.MAX_WINDOW);
    check("k", k, 1, Matches.MAX_K);
    if (entrant == Entrant.STRING) {
      window = StringSearch.FIRST_KEY_LENGTH;
    }
  }

  /** A case on real movement. */
  public Case(Entrant entrant, int frames, int window, int k) {
    this(entrant, frames, window, k, Input.RECORDING);
  }

  /** The same question put to another contestant. */
  public Case with(Entrant other) {
    return new Case(other, frames, window, k, input);
  }

  Contestant contestant() {
    return entrant.create(frames, window, k);
  }

  @Override
  public String toString() {
    return entrant.label() + " at " + Figures.count(frames) + " frames";
  }

  private static void check(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new BadInputException(
          name + " must be from " + min + " to " + Figures.count(max) + ", but was " + value);
    }
  }
}
