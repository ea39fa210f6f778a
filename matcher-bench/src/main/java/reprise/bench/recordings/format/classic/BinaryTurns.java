package reprise.bench.recordings.format.classic;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectStreamException;
import java.io.UTFDataFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.TurnReader;
import reprise.bench.recordings.format.stream.MalformedRecordException;

/** Streams classic Robocode's {@code .br} record: its header, then a snapshot of each turn. */
public final class BinaryTurns extends TurnReader {
  private @Nullable SnapshotStream objects;

  public BinaryTurns(InputStream bytes) {
    super(new BufferedInputStream(bytes));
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
                  robot.gunHeat,
                  robot.gunHeading));
        }
      } else if (part instanceof BulletSnapshot bullet) {
        bullets.add(bullet.bullet());
      } else if (part instanceof TurnSnapshot turn) {
        return new Turn(turn.round, turn.turn, robots, bullets);
      }
    }
    throw new MalformedRecordException("something other than a turn follows the header");
  }
}
