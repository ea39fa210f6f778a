package reprise.internal.aim;

/**
 * All that a gun remembers of the enemy: its frames, the context and the place of each, and where
 * it was hit. The classic gun keeps only the frames.
 */
final class Memory {
  final History history;
  final Context context = new Context();
  final ContextLog contexts;
  final Trail trail;
  final Bruises bruises = new Bruises();

  private final boolean keepsContext;

  Memory(Settings settings) {
    history = new History(settings);
    keepsContext = !settings.classic;
    contexts = new ContextLog(keepsContext ? settings.capacity : 0);
    trail = new Trail(keepsContext ? settings.capacity : 0);
  }

  void onFrame(Track track) {
    double velocity = track.enemy.velocity();
    history.append(velocity, track.turnRadians, velocity == 0 && track.enemy.touchesWall());
    if (keepsContext) {
      context.onFrame(track);
      contexts.append(context.features, context.mirror);
      trail.append(track.enemy);
    }
  }

  void onBreak(Track track) {
    history.markBreak();
    context.onBreak(track);
  }

  /** Reads the present, once for all the matches of an aim. */
  void prepare() {
    bruises.prepare(context.features);
  }

  /** Writes how a match differs from the present, and how bruised the place is that it leads to. */
  void describe(long frame, double guessFactor, float[] out, int offset) {
    if (keepsContext) {
      contexts.differences(frame, context.features, out, offset);
      out[offset + Paths.AGE] = ContextLog.ageCost(history.log.newest() - frame);
      bruises.write(guessFactor, out, offset + Paths.BRUISES);
    }
  }
}
