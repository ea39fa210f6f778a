package reprise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import reprise.gun.Gun;
import reprise.physics.Body;

/** The recordings among the test resources. */
public final class Recording {
  public static final String CRAZY = "sample.Crazy";
  public static final String WALLS = "sample.Walls";
  public static final String FLOOD_MINI = "kawigi.sbf.FloodMini_1.4TC";

  private Recording() {}

  public record Row(
      int round,
      int tick,
      double x,
      double y,
      double heading,
      double velocity,
      double energy,
      double myX,
      double myY) {
    public void showTo(Gun gun) {
      if (tick == 1) {
        gun.newRound(800, 600);
      }
      scanWith(gun);
    }

    public void scanWith(Gun gun) {
      gun.scan(tick, myX, myY, x, y, heading, velocity, energy);
    }
  }

  /** One round of a robot that drives to and fro on an arc, with a period of 46 ticks. */
  public static List<Row> oscillator(int ticks) {
    Body body = new Body();
    body.setField(800, 600);
    body.place(330, 450, 1.3, 0);
    List<Row> rows = new ArrayList<>();
    for (int tick = 1; tick <= ticks; tick++) {
      int way = tick % 46 < 23 ? 1 : -1;
      body.step(8 * way, 0.02 * way);
      rows.add(
          new Row(
              0, tick, body.x(), body.y(), body.headingRadians(), body.velocity(), 100, 400, 100));
    }
    return rows;
  }

  public static List<Row> read(String robot) {
    try (var in =
        new GZIPInputStream(
            Recording.class.getResourceAsStream("/recordings/" + robot + ".csv.gz"))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(
              line -> Arrays.stream(line.split(",", -1)).mapToDouble(Double::parseDouble).toArray())
          .map(v -> new Row((int) v[0], (int) v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8]))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
