package reprise.bench.recordings.format.classic;

/** Stands in for the engine's enum of this name. */
enum BulletState {
  FIRED,
  MOVING,
  HIT_VICTIM,
  HIT_BULLET,
  HIT_WALL,
  EXPLODED,
  INACTIVE
}
