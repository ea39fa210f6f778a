package reprise.bench.speed.peers;

import java.util.List;
import java.util.Locale;
import reprise.bench.Labels;
import reprise.match.MatcherKind;

/** The benchmark's contestants by name. */
public enum ContestantKind {
  NAIVE,
  EARLY_ABORT,
  ROLLING,
  TREE,
  SUFFIX_ARRAY,
  INDEXED,
  STRING,
  KD_TREE,
  OBJECT_LIST,
  BOXED_LISTS,
  FASTUTIL_LISTS,
  LIMIT,
  KNN,
  KNN_KD_TREE,
  REPLAY,
  REPLAY_STEPS,
  AIM;

  /** About as many neighbours as the default gun replays. */
  public static final int GUN_NEIGHBOURS = 200;

  /** The name on the command line and in JSON. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The name in tables and plots, which marks a search that may miss the best match. */
  public String title() {
    return this == INDEXED || this == SUFFIX_ARRAY || this == STRING
        ? label() + " (approximate)"
        : label();
  }

  public static ContestantKind labelled(String label) {
    return Labels.find("matcher", label, values(), ContestantKind::label);
  }

  /** Whether it compares windows of movement. The others need positions, shots and features. */
  public boolean hasWindow() {
    return switch (this) {
      case KNN, KNN_KD_TREE, REPLAY, REPLAY_STEPS, AIM -> false;
      default -> true;
    };
  }

  /** The values of k that it runs with, unless others are asked for. */
  public List<Integer> usualMatches() {
    return switch (this) {
      // One match, and as many as multiple-choice guns take.
      case STRING -> List.of(1, 50);
      case KNN, KNN_KD_TREE, REPLAY, REPLAY_STEPS, AIM -> List.of(GUN_NEIGHBOURS);
      default -> List.of(1);
    };
  }

  public Contestant create(int frames, int window, int k) {
    return switch (this) {
      case NAIVE, EARLY_ABORT, ROLLING, TREE, SUFFIX_ARRAY, INDEXED ->
          new LibraryMatcher(MatcherKind.valueOf(name()), frames, window, k);
      case STRING -> new StringSearch(frames, k);
      case KD_TREE -> new KdTreeSearch(frames, window, k);
      case OBJECT_LIST -> new ListLog.OfObjects(frames, window, k);
      case BOXED_LISTS -> new ListLog.Boxed(frames, window, k);
      case FASTUTIL_LISTS -> new ListLog.Fastutil(frames, window, k);
      case LIMIT -> new CopyLimit(frames);
      case KNN -> new KnnSearch.InIndex(frames, k);
      case KNN_KD_TREE -> new KnnSearch.InKdTree(frames, k);
      case REPLAY -> new Replays.Leaping(frames, k);
      case REPLAY_STEPS -> new Replays.Stepping(frames, k);
      case AIM -> new WholeAim(frames);
    };
  }
}
