package reprise.tactics.internal.gun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.gun.Aim;
import reprise.gun.Explanation;
import reprise.gun.MeleeGun;
import reprise.gun.Route;
import reprise.physics.Body;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/** Paints what the gun saw in its newest aim, and the waves of our bullets. */
final class AimPainter {
  /** The engine takes only 64 KB of drawing in a turn. */
  private static final int MOST_PATHS = 30;

  private @Nullable Explanation explanation;
  private String caption = "";
  private long paintedTick;

  // The line of the aim.
  private double fromX;
  private double fromY;
  private double toX;
  private double toY;

  /** Takes an aim, unless painting has been turned off again. */
  void onAim(long tick, MeleeGun gun, Aim aim, Body from, double distance) {
    explanation = null;
    if (tick - paintedTick <= 1) {
      explanation = gun.explain(MOST_PATHS);
      caption = aim.gun() + " " + Math.round(100 * aim.confidence()) + " %";
      double headingRadians = from.physics().toRadians(aim.heading());
      fromX = from.x();
      fromY = from.y();
      toX = fromX + distance * Math.sin(headingRadians);
      toY = fromY + distance * Math.cos(headingRadians);
    }
  }

  void paint(Canvas canvas, World world) {
    paintedTick = world.tick();
    canvas.setColor(Paint.BLUE);
    for (int i = 0; i < world.ownBullets.size(); i++) {
      Bullet shot = world.ownBullets.get(i);
      double radius = shot.speed() * (world.tick() - shot.tick);
      if (radius < Math.hypot(toX - shot.x, toY - shot.y)) {
        canvas.circle(shot.x, shot.y, radius);
      }
    }
    if (explanation != null) {
      paintMatches(canvas, explanation);
      canvas.setColor(Paint.YELLOW);
      canvas.line(fromX, fromY, toX, toY);
      canvas.text(caption, (fromX + toX) / 2, (fromY + toY) / 2);
    }
  }

  private static void paintMatches(Canvas canvas, Explanation explanation) {
    List<Explanation.Match> matches = explanation.matches();
    for (Explanation.Match match : matches) {
      double strength = match.weight() > 0 ? match.weight() / matches.get(0).weight() : 0;
      canvas.setColor(Paint.faded(Paint.TEAL, 0.25 + 0.75 * strength));
      Route path = match.replay();
      draw(canvas, path);
      canvas.dot(path.x(path.size() - 1), path.y(path.size() - 1), 2.5);
    }
    canvas.setColor(Paint.WHITE);
    draw(canvas, explanation.recent());
    if (!matches.isEmpty()) {
      canvas.setColor(Paint.MAGENTA);
      draw(canvas, matches.get(0).stretch());
    }
  }

  private static void draw(Canvas canvas, Route route) {
    // Every other point of a usual route, and no more than about 30 of a long one.
    int stride = 2 + route.size() / 60;
    for (int from = 0; from < route.size() - 1; from += stride) {
      int to = Math.min(from + stride, route.size() - 1);
      canvas.line(route.x(from), route.y(from), route.x(to), route.y(to));
    }
  }
}
