package reprise.tactics.internal.world;

import reprise.physics.Physics;
import reprise.turn.Canvas;

/** The colours and shapes that the tactics paint with. The manual's legend names the colours. */
public final class Paint {
  public static final int WHITE = 0xFFFFFFFF;
  public static final int GREY = 0xFF808080;
  public static final int RED = 0xFFFF260D;
  public static final int ORANGE = 0xFFFFC800;
  public static final int YELLOW = 0xFFFFFF00;
  public static final int GREEN = 0xFF00FF00;
  public static final int MINT = 0xFF00FFA0;
  public static final int TEAL = 0xFF00FFC8;
  public static final int CYAN = 0xFF00FFFF;
  public static final int BLUE = 0x6E50A0FF;
  public static final int VIOLET = 0xFFBE82FF;
  public static final int MAGENTA = 0xFFFF00FF;

  private Paint() {}

  /** Returns the colour a share of the way from one to another. */
  public static int between(int from, int to, double share) {
    double part = Math.max(0, Math.min(1, share));
    int color = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int start = from >>> shift & 0xFF;
      color |= (int) (start + part * ((to >>> shift & 0xFF) - start)) << shift;
    }
    return color;
  }

  /** Returns a colour with a share of its opacity. */
  public static int faded(int color, double share) {
    return between(color & 0xFFFFFF, color, share);
  }

  /** Draws the outline of a robot. */
  public static void box(Canvas canvas, double x, double y) {
    double half = Physics.HALF_WIDTH;
    for (int side = -1; side <= 1; side += 2) {
      canvas.line(x - half, y + side * half, x + half, y + side * half);
      canvas.line(x + side * half, y - half, x + side * half, y + half);
    }
  }
}
