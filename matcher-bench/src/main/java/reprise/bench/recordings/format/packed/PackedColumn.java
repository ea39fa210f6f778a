package reprise.bench.recordings.format.packed;

/**
 * The columns of the packed form, in which the long recording ships.
 *
 * <p>The form is gzipped. Each round is its row count as an {@code int}, then each column in turn
 * as that many {@code int}s, in byte planes, most significant first, zigzag coded. A count of 0
 * ends it. A value is the change since the row before, in the column's steps, from zero at the
 * start of a round. Positions are rebuilt from velocity and heading; {@link #X} and {@link #Y} are
 * zero but where that would stray, and there they hold the position itself.
 */
enum PackedColumn {
  VELOCITY(1000),
  HEADING(100_000),
  X(64),
  Y(64),
  ENERGY(100),
  SHOOTER_X(64),
  SHOOTER_Y(64),
  SHOOTER_GUN_HEAT(100);

  final double stepsPerUnit;

  PackedColumn(double stepsPerUnit) {
    this.stepsPerUnit = stepsPerUnit;
  }
}
