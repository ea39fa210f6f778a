package reprise.bench.recordings.format;

import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Tells the rows that no battle could have produced, in whatever format they came. */
public final class RowChecks {
  private static final double MAX_VELOCITY = 8;
  private static final double ROUNDING = 0.01;

  /** A whole turn, rounded up as a spreadsheet may show it. */
  private static final double MAX_HEADING = 6.3;

  private static final String IN_DEGREES = " is beyond 2*pi; give radians, not degrees";

  private RowChecks() {}

  /** What is wrong with a row, or null if nothing is. */
  public static @Nullable String fault(@Nullable Row before, Row row) {
    if (!row.field().canHostABattle()) {
      return "no battle is fought on a field of " + row.field().size();
    }
    if (!DoubleStream.of(row.headingRadians(), row.velocity(), row.energy(), row.shooterGunHeat())
        .allMatch(Double::isFinite)) {
      return "a heading, velocity, energy or gun heat is not a finite number";
    }
    if (Math.abs(row.headingRadians()) > MAX_HEADING) {
      return "heading " + plain(row.headingRadians()) + IN_DEGREES;
    }
    if (Math.abs(row.shotHeadingRadians()) > MAX_HEADING) {
      return "shot_heading " + plain(row.shotHeadingRadians()) + IN_DEGREES;
    }
    if (Math.abs(row.velocity()) > MAX_VELOCITY + ROUNDING) {
      return "velocity " + plain(row.velocity()) + " is beyond a robot's limit of 8";
    }
    if (row.energy() < 0 || row.shooterGunHeat() < 0) {
      return (row.energy() < 0 ? "energy" : "shooter_gun_heat") + " is negative";
    }
    if (!row.field().contains(row.x(), row.y())) {
      return offField(row.field(), row.x(), row.y());
    }
    if (!row.field().contains(row.shooterX(), row.shooterY())) {
      return offField(row.field(), row.shooterX(), row.shooterY());
    }
    return before == null ? null : disorder(before, row);
  }

  private static @Nullable String disorder(Row before, Row row) {
    if (row.round() < before.round()) {
      return "rounds are out of order: " + row.round() + " follows " + before.round();
    }
    if (row.round() == before.round() && row.tick() <= before.tick()) {
      return "ticks are out of order: " + row.tick() + " follows " + before.tick();
    }
    return null;
  }

  private static String offField(Field field, double x, double y) {
    return "position (%s, %s) is outside the %s field; --field gives the size if the file does not"
        .formatted(plain(x), plain(y), field.size());
  }

  static String plain(double value) {
    return Double.toString(value).replaceFirst("\\.0$", "");
  }
}
