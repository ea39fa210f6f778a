package reprise.bench.trace;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectStreamException;
import java.io.UTFDataFormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.trace.serial.BattleRules;
import reprise.bench.trace.serial.BulletSnapshot;
import reprise.bench.trace.serial.RobotSnapshot;
import reprise.bench.trace.serial.SnapshotStream;
import reprise.bench.trace.serial.TurnSnapshot;

/** Streams classic Robocode's {@code .br} record: its header, then a snapshot of each turn. */
final class BinaryTurns implements TurnReader {
  private final BufferedInputStream bytes;
  private final Map<Integer, String> names = new LinkedHashMap<>();
  private @Nullable SnapshotStream objects;
  private @Nullable Field field;

  BinaryTurns(InputStream bytes) {
    this.bytes = new BufferedInputStream(bytes);
  }

  @Override
  public @Nullable Turn next() throws IOException {
    try {
      objects = objects == null ? new SnapshotStream(bytes) : objects;
      if (field == null) {
        field = field(objects.readParts());
      }
      bytes.mark(1);
      if (bytes.read() < 0) {
        return null;
      }
      bytes.reset();
      return turn(objects.readParts());
    } catch (ObjectStreamException | UTFDataFormatException e) {
      throw new MalformedRecordException("the record cannot be read: " + e.getMessage());
    } catch (RuntimeException e) {
      // Damaged bytes make the JDK's reader throw all kinds.
      throw (EOFException) new EOFException().initCause(e);
    }
  }

  @Override
  public Field field() {
    return Objects.requireNonNull(field);
  }

  @Override
  public Map<Integer, String> names() {
    return names;
  }

  @Override
  public long line() {
    return 0;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }

  private static Field field(List<Object> header) throws IOException {
    for (Object part : header) {
      if (part instanceof BattleRules rules) {
        return new Field(rules.battlefieldWidth, rules.battlefieldHeight);
      }
    }
    throw new MalformedRecordException("this is not a Robocode battle record: it has no rules");
  }

  private Turn turn(List<Object> parts) throws IOException {
    List<Turn.Robot> robots = new ArrayList<>();
    List<Turn.Bullet> bullets = new ArrayList<>();
    for (Object part : parts) {
      if (part instanceof RobotSnapshot robot) {
        if (names.size() < Turn.MAX_ITEMS) {
          names.putIfAbsent(robot.robotIndex, Objects.requireNonNullElse(robot.name, ""));
        }
        if (robot.isAlive()) {
          robots.add(
              new Turn.Robot(
                  robot.robotIndex,
                  robot.x,
                  robot.y,
                  robot.bodyHeading,
                  robot.velocity,
                  robot.energy,
                  robot.gunHeat));
        }
      } else if (part instanceof BulletSnapshot bullet) {
        bullets.add(new Turn.Bullet(bullet.ownerIndex, bullet.x, bullet.y));
      } else if (part instanceof TurnSnapshot turn) {
        return new Turn(turn.round, turn.turn, robots, bullets);
      }
    }
    throw new MalformedRecordException("something other than a turn follows the header");
  }
}
