package reprise.internal.aim;

/** All that a gun remembers of the enemy: its frames, the context of each, and where it was hit. */
final class Memory {
  final History history;
  final Context context = new Context();
  final ContextLog contexts;
  final Bruises bruises = new Bruises();

  private final WindowScores windowScores;
  private final boolean keepsContext;
  private final boolean scoresWindows;
  private final boolean mirrors;

  Memory(Settings settings) {
    history = new History(settings);
    keepsContext = !settings.classic;
    scoresWindows = settings.has(Part.WINDOWS);
    mirrors = settings.has(Part.MIRRORS);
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

  /** Reads the present, once for all the matches of an aim. */
  void prepare() {
    if (keepsContext) {
      windowScores.prepare();
      bruises.prepare(context.features);
    }
  }

  /** The mirror that turns the movement after a frame into the present one's image. */
  int mirrorFor(long frame) {
    return mirrors ? contexts.mirror(frame) ^ context.mirror : 0;
  }

  /** Writes how a match, seen in a mirror, differs from the present, over so many windows. */
  void describe(long frame, int mirror, int windows, float[] out, int offset) {
    if (keepsContext) {
      contexts.differences(frame, context.features, out, offset);
      out[offset + Paths.AGE] = ContextLog.ageCost(history.log.newest() - frame);
      windowScores.write(frame, mirror, scoresWindows ? windows : 0, out, offset + Paths.WINDOWS);
    }
  }
}
