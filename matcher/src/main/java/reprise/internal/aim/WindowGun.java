package reprise.internal.aim;

/** Replays the moments whose last frames were most like the newest ones: the pattern matches. */
final class WindowGun extends ReplayGun {
  WindowGun(Memory memory, Settings settings) {
    super(Role.PATTERN, memory, settings, memory.history.mostMatches());
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    return memory.history.find(horizon, frames, budget);
  }

  @Override
  int mirrorFor(long frame) {
    return 0;
  }
}
