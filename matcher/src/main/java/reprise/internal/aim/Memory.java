package reprise.internal.aim;

/** All that a gun remembers of the enemy's movement: its frames, and the context of each. */
final class Memory {
  final History history;
  final Context context = new Context();
  final ContextLog contexts;
  final WindowScores windowScores;

  private final boolean keepsContext;

  Memory(Settings settings) {
    history = new History(settings);
    keepsContext = !settings.classic;
    contexts = new ContextLog(keepsContext ? settings.capacity : 0);
    windowScores = new WindowScores(history.log);
  }

  void onFrame(Track track) {
    double velocity = track.enemy.velocity();
    history.append(velocity, track.turnRadians, velocity == 0 && track.enemy.touchesWall());
    if (keepsContext) {
      context.onFrame(track);
      contexts.append(context.features, context.mirror);
    }
  }

  void onBreak(Track track) {
    history.markBreak();
    context.onBreak(track);
  }

  /** The mirror that turns the movement after a frame into the present one's image. */
  int mirrorFor(long frame) {
    return contexts.mirror(frame) ^ context.mirror;
  }

  /** Writes how a match, seen in a mirror, differs from the present. */
  void describe(long frame, int mirror, int windows, float[] out, int offset) {
    contexts.differences(frame, context.features, out, offset);
    out[offset + Paths.AGE] = ContextLog.ageCost(history.log.newest() - frame);
    out[offset + Paths.MIRRORED] = (mirror & Replay.FLIPPED) == 0 ? 0 : 0.1f;
    windowScores.write(frame, mirror, windows, out, offset + Paths.WINDOWS);
  }
}
