package reprise.bench.recordings.inspect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import reprise.bench.recordings.format.Field;
import reprise.gun.Platform;

/**
 * All that a recording holds of one round. A robot is known by its place in the record's list.
 *
 * @param number from 0
 * @param ticks that of each frame. Some ticks may have no frame
 */
record PlayedRound(
    int number, Field field, List<Integer> ticks, List<RobotPath> robots, List<Flight> bullets) {

  static PlayedRound empty(int number, Field field, int robots) {
    List<RobotPath> paths = Stream.generate(RobotPath::new).limit(robots).toList();
    return new PlayedRound(number, field, new ArrayList<>(), paths, new ArrayList<>());
  }

  int frameOf(int tick) {
    return Collections.binarySearch(ticks, tick);
  }

  /** Whether a frame is of the very next tick after the frame before. */
  boolean follows(int frame) {
    return frame > 0 && frame < ticks.size() && ticks.get(frame) == ticks.get(frame - 1) + 1;
  }

  /** The first step of a bullet that can hit. Tank Royale tests each a tick ahead of its flight. */
  int firstStep() {
    return field.platform() == Platform.CLASSIC ? 0 : 1;
  }

  /** Whether a bullet hit a robot in the tick in which that robot died. */
  boolean killed(Flight flight) {
    return flight.victim() >= 0
        && robots.get(flight.victim()).dead()
        && robots.get(flight.victim()).livedFrames() == flight.lastFrame();
  }

  /** The one robot that is left, or -1. */
  int winner() {
    int[] left = IntStream.range(0, robots.size()).filter(i -> !robots.get(i).dead()).toArray();
    return left.length == 1 ? left[0] : -1;
  }
}
