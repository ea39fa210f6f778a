package reprise.sparring;

import reprise.gun.PatternGun;
import reprise.tactics.Pilot;

/** The textbook pattern matcher: it replays the one best match of the last 16 ticks. */
public final class ClassicGun extends Challenger {
  private static final Pilot PILOT =
      firing(3).gun(PatternGun.classic().capacity(30_000).build()).build();

  /** Called by the engine. */
  public ClassicGun() {
    super(PILOT);
  }
}
