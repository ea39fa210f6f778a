package reprise.classic;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import reprise.tactics.Pilot;
import reprise.turn.BulletEvent;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.DeathEvent;
import robocode.RobocodeFileOutputStream;
import robocode.WinEvent;

/**
 * Plays as our robot does, and saves what its pilot is told as {@code RecordedBattle} reads it. It
 * is in the adapter's package so as to read the events as the adapter does. Fight one round with
 * {@code reprise battle --data DIR}, which then holds the file.
 */
public class TurnRecorder extends AdvancedRobot {
  private static final int MOST_TURNS = 2500;
  private static final Pilot pilot = Pilot.builder().all().build();
  private static final StringBuilder lines = new StringBuilder("turns,1\n");

  @Override
  public void run() {
    Round round = Events.round(this);
    line("round", round.width(), round.height(), round.others());
    addCustomEvent(
        new Condition() {
          private long last = -1;

          @Override
          public boolean test() {
            if (getTime() > last && getTime() < MOST_TURNS && getOthers() > 0) {
              last = getTime();
              write(Events.turn(TurnRecorder.this, getAllEvents()));
            }
            return false;
          }
        });
    Classic.attach(this, pilot);
    while (true) {
      execute();
    }
  }

  @Override
  public void onWin(WinEvent event) {
    save();
  }

  @Override
  public void onDeath(DeathEvent event) {
    save();
  }

  private void save() {
    try (OutputStream file =
        new GZIPOutputStream(new RobocodeFileOutputStream(getDataFile("turns.csv.gz")))) {
      file.write(lines.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(Turn turn) {
    line(
        "turn",
        turn.tick(),
        rounded(turn.x(), 1e2),
        rounded(turn.y(), 1e2),
        rounded(turn.headingRadians(), 1e4),
        rounded(turn.velocity(), 1e3),
        rounded(turn.energy(), 1e6),
        turn.others());
    for (Scan scan : turn.scans()) {
      line(
          "scan",
          scan.name(),
          rounded(scan.x(), 1e2),
          rounded(scan.y(), 1e2),
          rounded(scan.headingRadians(), 1e4),
          rounded(scan.velocity(), 1e3),
          rounded(scan.energy(), 1e6));
    }
    for (BulletEvent bullet : turn.bullets()) {
      line(
          "bullet",
          bullet.kind(),
          bullet.name(),
          rounded(bullet.x(), 1e2),
          rounded(bullet.y(), 1e2),
          rounded(bullet.headingRadians(), 1e6),
          rounded(bullet.power(), 1e6));
    }
    for (String name : turn.collisions()) {
      line("collision", name);
    }
    for (String name : turn.deaths()) {
      line("death", name);
    }
  }

  private static double rounded(double value, double parts) {
    return Math.round(value * parts) / parts;
  }

  private static void line(String kind, Object... cells) {
    lines.append(kind);
    for (Object cell : cells) {
      lines.append(',').append(cell);
    }
    lines.append('\n');
  }
}
