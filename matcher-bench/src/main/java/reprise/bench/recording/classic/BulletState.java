package reprise.bench.recording.classic;

import reprise.bench.recording.Turn;

/** Stands in for the engine's enum of this name. */
enum BulletState {
  FIRED,
  MOVING,
  HIT_VICTIM,
  HIT_BULLET,
  HIT_WALL,
  EXPLODED,
  INACTIVE;

  /** What a state of this name says of a bullet. The short XML names none while it flies. */
  static Turn.Fate fate(String name) {
    return switch (name) {
      case "", "FIRED", "MOVING" -> Turn.Fate.FLYING;
      case "HIT_VICTIM" -> Turn.Fate.HIT_ROBOT;
      case "HIT_BULLET" -> Turn.Fate.HIT_BULLET;
      case "HIT_WALL" -> Turn.Fate.HIT_WALL;
      default -> Turn.Fate.GONE;
    };
  }
}
