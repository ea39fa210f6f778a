package reprise.bench.recordings.format;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said about how to read recordings.
 *
 * @param field that of a recording which states none
 * @param target the robot whose movement is read from a battle record
 * @param shooter the robot that fires at it
 * @param needsShooter false if only the target's movement will be used
 */
public record ReadOptions(
    @Nullable Field field,
    @Nullable String target,
    @Nullable String shooter,
    boolean needsShooter) {
  public static final ReadOptions STANDARD = on(null);

  /** Chooses no robot, which suits CSV files. */
  public static ReadOptions on(@Nullable Field field) {
    return new ReadOptions(field, null, null, true);
  }

  public Field fieldOrStandard() {
    return field == null ? Field.STANDARD : field;
  }
}
