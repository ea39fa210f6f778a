package reprise.robot.move.wave;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.physics.Wave;

/**
 * Paints an enemy's wave as an arc, the brighter the likelier its bullet is there, with its
 * shadows.
 */
final class WavePainter {
  /** A bullet shadow, at full depth. */
  private static final Color SHADOW = new Color(0, 255, 160);

  private WavePainter() {}

  static void paint(Graphics2D graphics, EnemyWave shot, long tick) {
    Wave wave = shot.wave;
    double radius = Math.max(0, shot.moves(tick)) * wave.speed();
    if (shot.expected || shot.found) {
      graphics.setColor(Color.GRAY);
      int diameter = (int) (2 * radius);
      graphics.drawOval((int) (wave.x() - radius), (int) (wave.y() - radius), diameter, diameter);
      return;
    }
    float highest = Float.MIN_NORMAL;
    for (int bin = 0; bin < DangerBins.BINS; bin++) {
      highest = Math.max(highest, shot.danger.get(bin));
    }
    for (int bin = 0; bin < DangerBins.BINS; bin++) {
      float danger = (float) Math.sqrt(Math.max(0, shot.danger.get(bin)) / highest);
      double headingRadians = wave.headingRadians(shot.danger.offsetRadians(bin));
      double light = shot.shadows.lightAt(shot.danger.offsetRadians(bin));
      graphics.setColor(
          light == 1
              ? new Color(0.35f + 0.65f * danger, 0.35f - 0.2f * danger, 0.35f - 0.3f * danger)
              : light == 0 ? SHADOW : SHADOW.darker().darker());
      graphics.fillOval(
          (int) (wave.x() + radius * Math.sin(headingRadians)) - 2,
          (int) (wave.y() + radius * Math.cos(headingRadians)) - 2,
          4,
          4);
    }
  }
}
