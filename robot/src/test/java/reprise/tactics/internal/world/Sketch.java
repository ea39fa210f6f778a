package reprise.tactics.internal.world;

import java.util.ArrayList;
import java.util.List;
import reprise.turn.Canvas;

/** Keeps the colour and the first point of all that is painted. */
public final class Sketch implements Canvas {
  public record Mark(int color, double x, double y) {}

  public final List<Mark> marks = new ArrayList<>();
  private int color;

  public List<Integer> colors() {
    return marks.stream().map(Mark::color).distinct().toList();
  }

  @Override
  public void setColor(int argb) {
    color = argb;
  }

  @Override
  public void line(double x1, double y1, double x2, double y2) {
    dot(x1, y1, 0);
  }

  @Override
  public void circle(double x, double y, double radius) {
    dot(x, y, radius);
  }

  @Override
  public void dot(double x, double y, double radius) {
    marks.add(new Mark(color, x, y));
  }

  @Override
  public void text(String text, double x, double y) {
    dot(x, y, 0);
  }
}
