package reprise.bench.recordings.format.classic;

/** Stands in for the engine's enum of this name. */
enum RobotState {
  ACTIVE,
  HIT_WALL,
  HIT_ROBOT,
  DEAD
}
