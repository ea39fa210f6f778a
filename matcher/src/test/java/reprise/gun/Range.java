package reprise.gun;

import java.awt.geom.Rectangle2D;
import java.util.List;
import reprise.Recording.Row;

/** Fires at a recording every 16 ticks, with a robot's delay of one, and flies the bullets. */
final class Range {
  private static final double SPEED = 11;

  private Range() {}

  static double hitRate(Gun gun, List<Row> rows) {
    int shots = 0;
    int hits = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      row.showTo(gun);
      if (i % 16 == 0 && i + 100 < rows.size() && rows.get(i + 100).round() == row.round()) {
        double heading = gun.aimHeading(row.myX(), row.myY(), 3, 1);
        gun.fired(3);
        shots++;
        hits += hits(rows.subList(i + 1, i + 100), heading) ? 1 : 0;
      }
    }
    return (double) hits / shots;
  }

  static boolean hits(List<Row> future, double heading) {
    double dx = SPEED * Math.sin(heading);
    double dy = SPEED * Math.cos(heading);
    for (int step = 0; step < future.size(); step++) {
      Row row = future.get(step);
      double x = row.myX() + step * dx;
      double y = row.myY() + step * dy;
      if (new Rectangle2D.Double(row.x() - 18, row.y() - 18, 36, 36)
          .intersectsLine(x, y, x + dx, y + dy)) {
        return true;
      }
    }
    return false;
  }
}
