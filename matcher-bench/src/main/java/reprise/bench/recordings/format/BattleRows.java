package reprise.bench.recordings.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.stream.MalformedRecordException;
import reprise.bench.recordings.format.stream.SizeLimit;
import reprise.internal.Angles;

/** The rows of one target and one shooter, picked from the turns of a battle record. */
public final class BattleRows implements RowReader {
  private static final long MAX_TURNS = 100_000_000;

  /** A bullet this near to where its owner was a tick ago has made only its first step. */
  private static final double FIRST_STEP = 20;

  private final String file;
  private final SizeLimit bytes;
  private final TurnReader turns;
  private final ReadOptions reading;
  private @Nullable RobotPair pair;
  private @Nullable Row previous;
  private double shotHeadingRadians = Double.NaN;
  private long count;
  private Consumer<Turn> listener = turn -> {};

  public BattleRows(String file, SizeLimit bytes, TurnReader turns, ReadOptions reading) {
    this.file = file;
    this.bytes = bytes;
    this.turns = turns;
    this.reading = reading;
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      pair = pair == null ? RobotPair.choose(file, turns.names, reading) : pair;
      listener.accept(turn);
      Turn.Robot target = robot(turn, pair.target());
      Turn.Robot shooter = robot(turn, pair.shooter());
      // Turn 0 shows the robots as they were placed, and no scan sees it.
      if (turn.tick() > 0 && target != null && shooter != null) {
        Row row = row(turn, target, shooter);
        String fault = RowChecks.fault(previous, row);
        if (fault != null) {
          throw refusal(fault);
        }
        previous = row;
        return row;
      }
    }
    if (previous == null) {
      throw Refusal.of(file, "the record has no turn in which the chosen robots are alive");
    }
    return null;
  }

  /** Reads every robot instead of the pair, and checks each as a target. */
  public WholeBattle readWhole(int mostRobots) throws IOException {
    List<Turn> all = new ArrayList<>();
    Map<Integer, Row> newest = new HashMap<>();
    long states = 0;
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      states += Math.max(1, turn.robots().size());
      if (turns.names.size() > mostRobots || states > WholeBattle.MAX_STATES) {
        throw refusal(
            "a melee may have %d robots, and %d in all its turns together"
                .formatted(mostRobots, WholeBattle.MAX_STATES));
      }
      for (Turn.Robot robot : turn.robots()) {
        Row row = row(turn, robot, robot);
        String fault =
            turns.names.containsKey(robot.id())
                ? RowChecks.fault(newest.put(robot.id(), row), row)
                : "robot " + robot.id() + " is none of the battle's";
        if (fault != null) {
          throw refusal(fault);
        }
      }
      if (turn.tick() > 0 && turn.robots().size() > 1) {
        all.add(new Turn(turn.round(), turn.tick(), turn.robots(), List.of()));
      }
    }
    if (all.isEmpty()) {
      throw Refusal.of(file, "the record has no turn in which two robots are alive");
    }
    List<Integer> shooters = RobotPair.shooters(file, turns.names, reading);
    return new WholeBattle(Objects.requireNonNull(turns.field), shooters, all);
  }

  @Override
  public Names names() {
    return pair == null ? Names.UNKNOWN : new Names(name(pair.target()), name(pair.shooter()));
  }

  /** Shows a listener each turn that is read from now on, those that give no row too. */
  public void onTurn(Consumer<Turn> listener) {
    this.listener = listener;
  }

  /** Every robot's name by its id, in the record's order, once a turn has been read. */
  public Map<Integer, String> robots() {
    return Collections.unmodifiableMap(turns.names);
  }

  /** The field, once a turn has been read. */
  public Field field() {
    return Objects.requireNonNull(turns.field);
  }

  /** The ids of the shooter and then the target, once a turn has been read. */
  public List<Integer> chosenIds() {
    return List.of(Objects.requireNonNull(pair).shooter(), pair.target());
  }

  @Override
  public void close() throws IOException {
    turns.close();
  }

  private String name(int id) {
    return Objects.requireNonNull(turns.names.get(id));
  }

  private @Nullable Turn nextTurn() throws IOException {
    if (++count > MAX_TURNS) {
      throw refusal("the record has more than " + MAX_TURNS + " turns");
    }
    bytes.renew();
    try {
      Turn turn = turns.next();
      if (turn == null) {
        // An archive's checksum is at its very end, which a parser need not reach.
        bytes.transferTo(OutputStream.nullOutputStream());
      }
      return turn;
    } catch (EOFException | ZipException e) {
      throw refusal("the file is cut off or damaged");
    } catch (MalformedRecordException e) {
      throw refusal(String.valueOf(e.getMessage()));
    }
  }

  private Row row(Turn turn, Turn.Robot target, Turn.Robot shooter) {
    if (previous != null && shooter.gunHeat() > previous.shooterGunHeat()) {
      shotHeadingRadians = Double.NaN;
      for (Turn.Bullet bullet : turn.bullets()) {
        double dx = bullet.x() - previous.shooterX();
        double dy = bullet.y() - previous.shooterY();
        if (bullet.owner() == shooter.id() && Math.hypot(dx, dy) < FIRST_STEP) {
          shotHeadingRadians = Angles.absolute(Math.atan2(dx, dy));
        }
      }
    }
    return new Row(
        Objects.requireNonNull(turns.field),
        turn.round(),
        turn.tick(),
        target.x(),
        target.y(),
        target.headingRadians(),
        target.velocity(),
        target.energy(),
        shooter.x(),
        shooter.y(),
        shooter.gunHeat(),
        shotHeadingRadians);
  }

  private static Turn.@Nullable Robot robot(Turn turn, int id) {
    return turn.robots().stream().filter(robot -> robot.id() == id).findFirst().orElse(null);
  }

  private BadInputException refusal(String cause) {
    long line = turns.line();
    return Refusal.of(file + (line > 0 ? ", line " + line : "") + ", turn record " + count, cause);
  }
}
