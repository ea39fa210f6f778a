package reprise.royale;

import java.lang.reflect.Method;
import reprise.turn.Canvas;

/** Paints in Tank Royale's window, through the {@code IGraphics} of bot API 1.x. */
final class GraphicsCanvas implements Canvas {
  private static final Class<?> GRAPHICS = BotApi.type("graphics.IGraphics");
  private static final Class<?> COLOR = BotApi.type("graphics.Color");
  private static final Method FROM_RGBA = BotApi.method(COLOR, "fromRgba", int.class);
  private static final Method STROKE_COLOR = BotApi.method(GRAPHICS, "setStrokeColor", COLOR);
  private static final Method FILL_COLOR = BotApi.method(GRAPHICS, "setFillColor", COLOR);
  private static final Method STROKE_WIDTH =
      BotApi.method(GRAPHICS, "setStrokeWidth", double.class);
  private static final Method LINE =
      BotApi.method(GRAPHICS, "drawLine", double.class, double.class, double.class, double.class);
  private static final Method CIRCLE =
      BotApi.method(GRAPHICS, "drawCircle", double.class, double.class, double.class);
  private static final Method DOT =
      BotApi.method(GRAPHICS, "fillCircle", double.class, double.class, double.class);
  private static final Method TEXT =
      BotApi.method(GRAPHICS, "drawText", String.class, double.class, double.class);

  private final Object graphics;

  GraphicsCanvas(Object graphics) {
    this.graphics = graphics;
    BotApi.call(STROKE_WIDTH, graphics, 1.0);
  }

  @Override
  public void setColor(int argb) {
    Object color = BotApi.call(FROM_RGBA, null, Integer.rotateLeft(argb, Byte.SIZE));
    BotApi.call(STROKE_COLOR, graphics, color);
    BotApi.call(FILL_COLOR, graphics, color);
  }

  @Override
  public void line(double x1, double y1, double x2, double y2) {
    BotApi.call(LINE, graphics, x1, y1, x2, y2);
  }

  @Override
  public void circle(double x, double y, double radius) {
    BotApi.call(CIRCLE, graphics, x, y, radius);
  }

  @Override
  public void dot(double x, double y, double radius) {
    BotApi.call(DOT, graphics, x, y, radius);
  }

  @Override
  public void text(String text, double x, double y) {
    BotApi.call(TEXT, graphics, text, x, y);
  }
}
