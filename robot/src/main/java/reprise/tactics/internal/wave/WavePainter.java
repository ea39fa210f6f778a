package reprise.tactics.internal.wave;

import reprise.physics.Wave;
import reprise.tactics.internal.world.Paint;
import reprise.turn.Canvas;

/**
 * Paints an enemy's wave as an arc, the brighter the likelier its bullet is there, with its
 * shadows.
 */
final class WavePainter {
  private static final double DOT_RADIUS = 2;

  private WavePainter() {}

  static void paint(Canvas canvas, EnemyWave shot, long tick) {
    Wave wave = shot.wave;
    double radius = Math.max(0, shot.moves(tick)) * wave.speed();
    if (shot.expected || shot.found) {
      canvas.setColor(Paint.GREY);
      canvas.circle(wave.x(), wave.y(), radius);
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
      canvas.setColor(
          light == 1
              ? Paint.between(Paint.GREY, Paint.RED, danger)
              : Paint.faded(Paint.MINT, 1 - light));
      canvas.dot(
          wave.x() + radius * Math.sin(headingRadians),
          wave.y() + radius * Math.cos(headingRadians),
          DOT_RADIUS);
    }
  }
}
