package reprise.bench.arena.battle.host;

import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.SkippedTurns;
import reprise.bench.arena.battle.host.reflect.Internals;
import robocode.control.RobotSpecification;
import robocode.control.snapshot.ITurnSnapshot;

/**
 * The control for skipped turns: a robot that does nothing, so that any turn it skips is the
 * machine's doing. The engine hosts it, times it and counts its skips like any robot of the battle,
 * but it is not on the field. There it would be scanned, shot at and scored, and a duel would
 * become a melee. So this class takes the battle's part, and wakes it once a turn.
 */
final class IdleRobot {
  private static final String NAME = "idle";
  private static final long PATIENT_WAIT_MILLIS = 10_000;

  /** The engine's factor for a round's first turn. */
  private static final int FIRST_TURN_LIMITS = 10;

  /** Short of the 30 skips in a row that would kill it, and score for the robots on the field. */
  private static final int MAX_LATE_TURNS = 25;

  private final Internals peer;
  private final RobotConsole console;
  private final long limitMillis;
  private final int limitNanos;
  private int lateTurns;

  IdleRobot(Internals battle, RobotSpecification robot, GcWatch gc) {
    peer = new Internals(newPeer(battle, robot));
    console = new RobotConsole(gc);
    limitMillis = (Long) battle.get("millisWait");
    limitNanos = (Integer) battle.get("nanoWait");
  }

  void startRound() {
    peer.call("initializeRound", List.of(), null);
    peer.call("startRound", PATIENT_WAIT_MILLIS, 0);
    lateTurns = 0;
  }

  /** Does what {@code Battle.wakeupSerial} does for the others. */
  void takeTurn(ITurnSnapshot turn) {
    peer.call("publishStatus", (long) turn.getTurn());
    peer.call("waitWakeup");
    if (lateTurns >= MAX_LATE_TURNS) {
      peer.call("waitSleeping", PATIENT_WAIT_MILLIS, 1);
    } else if (turn.getTurn() == 1) {
      peer.call("waitSleeping", limitMillis * FIRST_TURN_LIMITS, 1);
    } else {
      peer.call("waitSleeping", limitMillis, limitNanos);
    }
    lateTurns = peer.is("isSleeping") ? 0 : lateTurns + 1;
    console.read(turn.getRound() + 1, String.valueOf(peer.call("readOutText")));
  }

  void endRound() {
    peer.call("waitSleeping", PATIENT_WAIT_MILLIS, 1);
    peer.call("setHalt", true);
    peer.call("waitWakeup");
    peer.call("waitForStop");
  }

  void release() {
    peer.call("cleanup");
  }

  SkippedTurns skipped() {
    return console.skipped();
  }

  /** Fills {@code RobotPeer}'s constructor by type, since its order differs between versions. */
  private static Object newPeer(Internals battle, RobotSpecification robot) {
    List<Object> known = List.of(battle.target(), battle.get("hostManager"), robot, NAME);
    try {
      Constructor<?> constructor =
          Class.forName(
                  "net.sf.robocode.battle.peer.RobotPeer",
                  true,
                  battle.target().getClass().getClassLoader())
              .getConstructors()[0];
      return constructor.newInstance(
          Arrays.stream(constructor.getParameterTypes())
              .map(type -> argument(type, known))
              .toArray());
    } catch (ReflectiveOperationException e) {
      throw Internals.unsupported(e);
    }
  }

  private static @Nullable Object argument(Class<?> type, List<Object> known) {
    return type == int.class
        ? Integer.valueOf(0)
        : known.stream().filter(type::isInstance).findFirst().orElse(null);
  }
}
