package reprise.sparring;

import reprise.gun.PatternGun;

/** The textbook pattern matcher: it replays the one best match of the last 16 ticks. */
public final class ClassicGun extends Marksman {
  private static final PatternGun GUN = PatternGun.classic().capacity(30_000).build();

  /** Called by the engine. */
  public ClassicGun() {
    super(GUN);
  }
}
