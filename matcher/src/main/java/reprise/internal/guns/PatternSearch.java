package reprise.internal.guns;

import reprise.internal.scan.Track;
import reprise.match.FrameLog;
import reprise.match.Matcher;
import reprise.match.Matches;
import reprise.match.TreeMatcher;

/** The search for patterns in a log: by the tree within the budget, or by the user's matcher. */
final class PatternSearch implements Track.Listener {
  /** The search gets at most this share of the gun's work, and the paths get the rest. */
  private static final double SEARCH_SHARE = 0.6;

  private final Budget budget;
  private final Matcher matcher;
  private final boolean budgeted;

  PatternSearch(FrameLog log, Settings settings, Budget budget) {
    this.budget = budget;
    budgeted = settings.matcher == null;
    matcher =
        settings.matcher == null
            ? new TreeMatcher(log, settings.window)
            : settings.matcher.create(log, settings.window);
  }

  /** Takes in the log's newest frame. */
  @Override
  public void onFrame() {
    matcher.update();
    budget.spendOnScan(budgeted ? Budget.INDEXED_FRAME : 0);
  }

  /** Finds the best matches that a share of some work pays for. */
  void find(int horizon, int work, Matches out) {
    if (budgeted) {
      TreeMatcher tree = (TreeMatcher) matcher;
      tree.find(horizon, (int) (work * SEARCH_SHARE) / Budget.POINT, out);
      budget.spend(Budget.POINT * tree.work());
    } else {
      matcher.find(horizon, out);
    }
  }
}
