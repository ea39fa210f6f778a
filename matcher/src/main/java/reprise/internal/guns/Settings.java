package reprise.internal.guns;

import org.jspecify.annotations.Nullable;
import reprise.match.FrameLog;
import reprise.match.MatcherKind;

/** What a gun is built from, checked already. The initial values are the default gun's. */
public final class Settings {
  /** Holds the weights and the symbols. */
  public final FrameLog.Builder log = FrameLog.builder();

  public int capacity = 100_000;
  public int window = 32;
  public int matches = 12;
  public int budget = 100_000;

  /** Patterns are searched no further back, which keeps a million frames within 100 MB. */
  public int patternFrames = 200_000;

  /** The matcher of the whole log, or null for the tree within the budget. */
  public @Nullable MatcherKind matcher;
}
