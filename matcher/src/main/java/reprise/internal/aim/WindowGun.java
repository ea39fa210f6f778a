package reprise.internal.aim;

import reprise.internal.physics.Body;
import reprise.internal.physics.Wave;
import reprise.match.FrameLog;

/**
 * Replays, tick by tick under the rules, the moments whose last frames were most like the newest
 * ones: the pattern matches.
 */
final class WindowGun extends ReplayGun {
  private static final int PATH_WORK = Budget.PATH + Budget.WINDOWS;

  private final Replay replay = new Replay();
  private final WindowScores windowScores;
  private final boolean scoresWindows;

  WindowGun(Memory memory, Settings settings) {
    super(Role.PATTERN, memory, settings, memory.history.mostMatches());
    windowScores = new WindowScores(memory.history.log);
    scoresWindows = !settings.classic && settings.has(Part.WINDOWS);
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    if (scoresWindows) {
      windowScores.prepare();
    }
    return memory.history.find(horizon, frames, budget);
  }

  @Override
  int mirror(long frame) {
    return 0;
  }

  @Override
  void advance(long frame, int moves, Body enemy, Body body) {
    FrameLog log = memory.history.log;
    body.step(log.velocity(frame + moves), log.turnRadians(frame + moves));
  }

  @Override
  int leastWork(int horizon) {
    return PATH_WORK + Budget.STEP * horizon;
  }

  @Override
  int replay(long frame, int horizon, Body enemy, Wave wave, int work, Paths paths) {
    replay.frames(
        memory.history.log, frame, horizon, enemy, wave, (work - PATH_WORK) / Budget.STEP);
    int blockedSteps = doubtsWalls ? replay.blockedSteps : 0;
    paths.differences[paths.next() + Paths.BLOCKED] = blockedSteps > 0 ? BLOCKED : 0;
    paths.differences[paths.next() + Paths.BLOCKED_FOR] = (float) blockedSteps / horizon;
    if (scoresWindows) {
      windowScores.write(frame, paths.differences, paths.next() + Paths.WINDOWS);
    }
    return PATH_WORK + Budget.STEP * replay.steps;
  }
}
