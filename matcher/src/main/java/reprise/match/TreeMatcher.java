package reprise.match;

import reprise.internal.Require;
import reprise.internal.index.WindowTree;

/**
 * The matcher of {@link MatcherKind#TREE}, which can also stop when its work is spent. Bounding
 * boxes rule out most windows, and the rest are scored in full, likeliest first. On noise it rules
 * out few, so give it a bound where a turn's time matters.
 */
public final class TreeMatcher extends WindowMatcher {
  private static final int REMEMBERED = 1024;

  /** So few windows are quicker to compare than the tree is to search. */
  private static final int FEW_AGES = 32;

  private final WindowTree tree;

  /** Scores of late, each with its age and the frame that was then the newest, by a hash of age. */
  private final int[] scores = new int[REMEMBERED];

  private final int[] scoredAges = new int[REMEMBERED];
  private final long[] scoredAt = new long[REMEMBERED];

  /** The newest frame whose window is in the tree. */
  private long known;

  /** The last search's matches, as ages: a tick later they are nearly the best again. */
  private final int[] lastAges = new int[Matches.MAX_K];

  private int lastCount;

  /** A bit for each age, set while it is among those. */
  private final long[] isLast;

  // The search under way.
  private Matches out = new Matches(1);
  private int horizon;
  private long bound;
  private int mostWork = Integer.MAX_VALUE;
  private boolean exact;
  private int work;

  /** Allocates a matcher over {@code log}, as {@link MatcherKind#create} does. */
  public TreeMatcher(FrameLog log, int window) {
    super(log, window);
    isLast = new long[log.capacity() / Long.SIZE + 1];
    known = window - 2L;
    tree = new WindowTree(log.capacity() - window + 1, window, Quantizer.FIXED_LIMIT, new Scorer());
  }

  @Override
  public void update() {
    if (log.newest() - known > oldestAge() + 1 && oldestAge() >= 0) {
      tree.clear();
      known = log.newest() - oldestAge() - 1;
    }
    for (; known < log.newest(); known++) {
      tree.add(log.fixedVelocities, log.fixedTurns, indexOfAge((int) (log.newest() - known - 1)));
    }
  }

  /**
   * Finds the best candidates that some work finds, with their true scores. Ruling out a window
   * costs 1, and scoring one half the window. The last search's matches are scored besides, and if
   * those are perfect up to 32 newer windows.
   *
   * @return whether they are certainly the best
   */
  public boolean find(int horizon, int mostWork, Matches out) {
    Require.between("horizon", horizon, 1, FrameLog.MAX_HORIZON);
    this.mostWork = Require.between("mostWork", mostWork, 0, Integer.MAX_VALUE);
    exact = true;
    work = 0;
    find(horizon, out);
    this.mostWork = Integer.MAX_VALUE;
    return exact;
  }

  /** Returns the work that a search with a bound took. Read it before the next search. */
  public int work() {
    return work;
  }

  @Override
  void search(int horizon, Matches out) {
    this.out = out;
    this.horizon = horizon;
    bound = out.boundKey();
    for (int rank = 0; rank < lastCount; rank++) {
      offer(lastAges[rank], scoreOfAge(lastAges[rank]));
      isLast[lastAges[rank] / Long.SIZE] |= 1L << lastAges[rank];
    }
    if (bound < horizon + FEW_AGES) {
      offerNewerRepeats();
    } else {
      exact = tree.search(mostWork);
      work = tree.work();
    }
    for (int rank = 0; rank < lastCount; rank++) {
      isLast[lastAges[rank] / Long.SIZE] = 0;
    }
    lastCount = out.size();
    for (int rank = 0; rank < lastCount; rank++) {
      lastAges[rank] = (int) (known - out.frame(rank));
    }
  }

  /** With k perfect matches, the bound is just an age, and only a newer one can beat it. */
  private void offerNewerRepeats() {
    for (int age = horizon; age < bound; age++) {
      if (!isLast(age) && scoreBelow(indexOfAge(age), indexOfAge(0), 1) == 0) {
        offer(age, 0);
      }
    }
  }

  private boolean isLast(int age) {
    return (isLast[age / Long.SIZE] & 1L << age) != 0;
  }

  private void offer(int age, int score) {
    if (Matches.key(age, score) < bound && log.canReplayAge(age, horizon)) {
      out.offer(age, score);
      bound = out.boundKey();
    }
  }

  /** A window that was worth scoring a tick ago mostly is again, and then needs only two terms. */
  private int scoreOfAge(int age) {
    int entry = age % REMEMBERED;
    long since = scoredAges[entry] == age ? known - scoredAt[entry] : Long.MAX_VALUE;
    if (since == 1 && age < oldestAge()) {
      scores[entry] +=
          term(indexOfAge(age), indexOfAge(0), 0) - term(indexOfAge(age), indexOfAge(0), window);
    } else if (since != 0) {
      scores[entry] = score(indexOfAge(age), indexOfAge(0));
    }
    scoredAges[entry] = age;
    scoredAt[entry] = known;
    return scores[entry];
  }

  private int term(int candidate, int now, int back) {
    return Math.abs(log.fixedVelocities[candidate - back] - log.fixedVelocities[now - back])
        + Math.abs(log.fixedTurns[candidate - back] - log.fixedTurns[now - back]);
  }

  private final class Scorer implements WindowTree.Scorer {
    @Override
    public long bound() {
      return bound;
    }

    @Override
    public void score(int newestAge, int leastScore) {
      int score = leastScore;
      boolean scored = false;
      for (int age = newestAge;
          age <= oldestAge() && Matches.key(age, score) < bound;
          age = tree.olderEqual(age)) {
        if (age >= horizon && !isLast(age)) {
          if (!scored && !tree.spendOnScore()) {
            return;
          }
          score = scored ? score : scoreOfAge(age);
          scored = true;
          if (Matches.key(age, score) >= bound) {
            // At once, since the next age is a wait for memory.
            return;
          }
          offer(age, score);
        }
      }
    }

    @Override
    public boolean equalsNewest(int age) {
      int added = (int) (log.newest() - known - 1);
      return added + age <= oldestAge()
          && scoreBelow(indexOfAge(added + age), indexOfAge(added), 1) == 0;
    }
  }
}
