package reprise.robot.gun;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.gun.Aim;
import reprise.gun.Explanation;
import reprise.gun.MeleeGun;
import reprise.gun.Route;
import reprise.physics.Body;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;

/** Paints what the gun saw in its newest aim, and the waves of our bullets. */
final class AimPainter {
  /** The engine takes only 64 KB of drawing in a turn. */
  private static final int MOST_PATHS = 30;

  private static final Color RECENT = Color.WHITE;
  private static final Color STRETCH = Color.MAGENTA;
  private static final Color AIM = Color.YELLOW;
  private static final Color WAVE = new Color(80, 160, 255, 110);

  private final Line2D line = new Line2D.Double();
  private @Nullable Explanation explanation;
  private String caption = "";
  private long paintedTick;

  /** Takes an aim, unless painting has been turned off again. */
  void onAim(long tick, MeleeGun gun, Aim aim, Body from, double distance) {
    explanation = null;
    if (tick - paintedTick <= 1) {
      explanation = gun.explain(MOST_PATHS);
      caption = aim.gun() + " " + Math.round(100 * aim.confidence()) + " %";
      line.setLine(
          from.x(),
          from.y(),
          from.x() + distance * Math.sin(aim.heading()),
          from.y() + distance * Math.cos(aim.heading()));
    }
  }

  void paint(Graphics2D graphics, World world) {
    paintedTick = world.tick;
    graphics.setColor(WAVE);
    for (TrackedBullet shot : world.ownBullets) {
      double radius = shot.speed() * (world.tick - shot.tick);
      if (shot.power > 0 && radius < Math.hypot(line.getX2() - shot.x, line.getY2() - shot.y)) {
        graphics.draw(
            new Ellipse2D.Double(shot.x - radius, shot.y - radius, 2 * radius, 2 * radius));
      }
    }
    if (explanation != null) {
      paintMatches(graphics, explanation);
      graphics.setColor(AIM);
      graphics.draw(line);
      graphics.drawString(
          caption, (int) line.getBounds2D().getCenterX(), (int) line.getBounds2D().getCenterY());
    }
  }

  private static void paintMatches(Graphics2D graphics, Explanation explanation) {
    List<Explanation.Match> matches = explanation.matches();
    for (Explanation.Match match : matches) {
      double strength = match.weight() > 0 ? match.weight() / matches.get(0).weight() : 0;
      graphics.setColor(new Color(0, 255, 200, (int) (60 + 195 * strength)));
      Route path = match.replay();
      draw(graphics, path);
      graphics.fillOval((int) path.x(path.size() - 1) - 2, (int) path.y(path.size() - 1) - 2, 5, 5);
    }
    graphics.setStroke(new BasicStroke(3));
    graphics.setColor(RECENT);
    draw(graphics, explanation.recent());
    graphics.setStroke(new BasicStroke(2));
    if (!matches.isEmpty()) {
      graphics.setColor(STRETCH);
      draw(graphics, matches.get(0).stretch());
    }
    graphics.setStroke(new BasicStroke(1));
  }

  private static void draw(Graphics2D graphics, Route route) {
    if (route.size() == 0) {
      return;
    }
    // Every other point of a usual route, and no more than about 30 of a long one.
    int stride = 2 + route.size() / 60;
    int points = (route.size() + stride - 2) / stride + 1;
    int[] xs = new int[points];
    int[] ys = new int[points];
    for (int i = 0; i < points; i++) {
      int point = Math.min(i * stride, route.size() - 1);
      xs[i] = (int) Math.round(route.x(point));
      ys[i] = (int) Math.round(route.y(point));
    }
    graphics.drawPolyline(xs, ys, points);
  }
}
