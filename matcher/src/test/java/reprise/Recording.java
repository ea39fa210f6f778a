package reprise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import reprise.gun.Gun;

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
      gun.scan(tick, myX, myY, x, y, heading, velocity, energy);
    }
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
