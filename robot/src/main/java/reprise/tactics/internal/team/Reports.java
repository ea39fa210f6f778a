package reprise.tactics.internal.team;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.tactics.internal.world.Report;
import reprise.turn.BulletEvent;
import reprise.turn.Message;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * Writes our {@link Report} as a message, and reads those of the teammates. A message is plain
 * bytes, which a teammate of any make can receive.
 */
public final class Reports {
  /** "Rpr" and the format's version. A message that starts otherwise is somebody else's. */
  private static final int MARK = 0x52707201;

  /** Half of what classic Robocode lets a message hold. What does not fit is left out. */
  private static final int MOST_BYTES = 16_384;

  /** More than a scan or a bullet takes beside its name. */
  private static final int ITEM_BYTES = 48;

  // What follows the sender's state: items, each with a name. A bullet's tag is its kind.
  private static final BulletEvent.Kind[] KINDS = BulletEvent.Kind.values();
  private static final byte SCAN = -1;
  private static final byte COLLISION = -2;

  // The bits of what the sender does.
  private static final int SHARES_RADAR = 1;
  private static final int DODGES = 2;

  private final ByteBuffer out = ByteBuffer.allocate(MOST_BYTES);
  private final List<String> teammates;
  private final boolean turnsRadar;
  private final boolean dodges;

  /** A droid may be told to turn a radar, but never sees anything. */
  private boolean hasScanned;

  /** Starts a round with these teammates, in which our tactics have the radar and drive, or not. */
  public Reports(List<String> teammates, boolean turnsRadar, boolean dodges) {
    this.turnsRadar = turnsRadar;
    this.dodges = dodges;
    this.teammates = teammates;
  }

  /** Returns the message of a turn. It has no scan of a teammate, which reports itself. */
  public byte[] write(Turn turn, double firepower) {
    hasScanned |= !turn.scans().isEmpty();
    int does = (turnsRadar && hasScanned ? SHARES_RADAR : 0) | (dodges ? DODGES : 0);
    out.clear();
    out.putInt(MARK)
        .putLong(turn.tick())
        .put((byte) (turn.energy() > 0 ? does : 0))
        .putDouble(firepower);
    put(turn.x(), turn.y(), turn.headingRadians(), turn.velocity(), turn.energy());
    put(turn.gunHeadingRadians(), turn.gunHeat(), turn.radarHeadingRadians());
    for (BulletEvent bullet : turn.bullets()) {
      if (startItem((byte) Arrays.asList(KINDS).indexOf(bullet.kind()), bullet.name())) {
        put(bullet.x(), bullet.y(), bullet.headingRadians(), bullet.power());
      }
    }
    for (String name : turn.collisions()) {
      startItem(COLLISION, name);
    }
    for (Scan scan : turn.scans()) {
      if (!teammates.contains(scan.name()) && startItem(SCAN, scan.name())) {
        put(scan.x(), scan.y(), scan.headingRadians(), scan.velocity(), scan.energy());
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Returns the reports among a turn's messages. */
  public List<Report> read(Turn turn) {
    List<Report> reports = new ArrayList<>();
    for (Message message : turn.messages()) {
      Report report = teammates.contains(message.sender()) ? read(message) : null;
      // The game hands a round's last messages out in the next round.
      if (report != null && report.turn.tick() < turn.tick()) {
        reports.add(report);
      }
    }
    return reports;
  }

  private static @Nullable Report read(Message message) {
    ByteBuffer in = ByteBuffer.wrap(message.bytes());
    try {
      if (in.getInt() != MARK) {
        return null;
      }
      Turn turn = new Turn(in.getLong());
      byte does = in.get();
      double firepower = in.getDouble();
      turn.setBody(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble())
          .setGun(in.getDouble(), in.getDouble())
          .setRadar(in.getDouble());
      while (in.hasRemaining()) {
        readItem(in, turn);
      }
      return new Report(
          message.sender(), turn, firepower, (does & SHARES_RADAR) != 0, (does & DODGES) != 0);
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      // The robot's own code may send bytes too.
      return null;
    }
  }

  private static void readItem(ByteBuffer in, Turn turn) {
    byte tag = in.get();
    byte[] letters = new byte[in.getChar()];
    in.get(letters);
    String name = new String(letters, UTF_8);
    if (tag == COLLISION) {
      turn.addCollision(name);
      return;
    }
    double x = in.getDouble();
    double y = in.getDouble();
    double headingRadians = in.getDouble();
    if (tag == SCAN) {
      turn.addScan(new Scan(name, x, y, headingRadians, in.getDouble(), in.getDouble()));
    } else {
      turn.addBullet(new BulletEvent(KINDS[tag], name, x, y, headingRadians, in.getDouble()));
    }
  }

  private boolean startItem(byte tag, String name) {
    byte[] letters = name.getBytes(UTF_8);
    boolean fits = out.remaining() >= ITEM_BYTES + letters.length;
    if (fits) {
      out.put(tag).putChar((char) letters.length).put(letters);
    }
    return fits;
  }

  private void put(double... values) {
    for (double value : values) {
      out.putDouble(value);
    }
  }
}
