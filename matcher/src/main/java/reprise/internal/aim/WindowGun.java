package reprise.internal.aim;

/** Replays the moments whose last frames were most like the newest ones: the pattern matches. */
final class WindowGun extends ReplayGun {
  private final boolean classic;

  WindowGun(String name, Memory memory, float[] prior, boolean classic) {
    super(name, memory, prior, memory.history.mostMatches());
    this.classic = classic;
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    return memory.history.find(horizon, frames, budget);
  }

  @Override
  int mirrorFor(long frame) {
    return 0;
  }

  @Override
  void describe(long frame, int mirror, float[] out, int offset) {
    if (!classic) {
      memory.describe(frame, mirror, Paths.WINDOW_COUNT, out, offset);
    }
  }
}
