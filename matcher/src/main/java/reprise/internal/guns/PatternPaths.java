package reprise.internal.guns;

import reprise.internal.weigh.Paths;
import reprise.match.FrameLog;
import reprise.match.Matches;
import reprise.physics.Body;
import reprise.physics.Wave;

/**
 * Pattern matching: plays forward, tick by tick under the rules, the moments whose last frames were
 * most like the newest ones.
 */
public final class PatternPaths implements PathSource {
  /** By the default weights, the score of one unit of velocity in one frame. */
  private static final double CLOSE_SCORE = 1000;

  private final StepReplay replay = new StepReplay();
  private final Body enemy;
  private final Budget budget;
  private final FrameLog log;
  private final PatternSearch search;
  private final Matches matches;

  /** Has the logs keep up a search for patterns. */
  public PatternPaths(Logs logs, Settings settings) {
    enemy = logs.track.enemy();
    budget = logs.budget;
    log = logs.frames;
    search = new PatternSearch(log, settings, budget);
    matches = new Matches(settings.matches);
    logs.add(search);
  }

  public int mostPaths() {
    return matches.capacity();
  }

  @Override
  public void fill(Wave wave, int work, Paths out) {
    int reserved = budget.left() - work;
    int horizon = PathSource.horizon(wave);
    search.find(horizon, work, matches);
    for (int rank = 0; rank < matches.size() && !out.isFull(); rank++) {
      int steps = (budget.left() - reserved - Budget.PATH) / Budget.STEP;
      if (steps < horizon) {
        break;
      }
      long frame = matches.frame(rank);
      replay.frames(log, frame, horizon, enemy, wave, steps);
      budget.spend(Budget.PATH + Budget.STEP * replay.steps);
      float blocked = replay.blockedSteps;
      out.add(
          frame,
          rank,
          wave.lowRadians(),
          wave.highRadians(),
          Math.min(1, blocked),
          blocked / horizon,
          (float) Math.log1p(matches.score(rank) / CLOSE_SCORE) / 3);
    }
  }

  @Override
  public boolean follow(Paths paths, int path, int moves, Body body) {
    return StepReplay.follow(log, paths.frame(path), moves, body);
  }
}
