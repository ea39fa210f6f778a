package reprise.bench.arena.battle.host;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.StringJoiner;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Protocol.TraceFile;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/**
 * Streams a duel to CSV at full precision, a row for each tick that both robots live through. The
 * first robot is the shooter and the second is the one whose movement is recorded.
 */
final class TraceWriter implements AutoCloseable {
  private static final String HEADER =
      "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat"
          + ",field_width,field_height,shot_heading\n";

  private final Writer out;
  private final String rowEnd;
  private double gunHeat;
  private double shotHeadingRadians;
  private @Nullable IOException failure;

  TraceWriter(TraceFile file, BattleSetup setup) throws IOException {
    rowEnd = "," + setup.width() + "," + setup.height() + ",";
    // Never creates the draft: after Ctrl-C the command has already removed it.
    OutputStream bytes = Files.newOutputStream(Path.of(file.path()), StandardOpenOption.WRITE);
    out =
        new BufferedWriter(
            new OutputStreamWriter(
                file.gzipped() ? new GZIPOutputStream(bytes) : bytes, StandardCharsets.US_ASCII));
    out.write(HEADER);
  }

  /** Returns false if the row could not be written; {@link #close} then throws the cause. */
  boolean append(ITurnSnapshot turn) {
    IRobotSnapshot[] robots = turn.getRobots();
    if (robots.length != 2 || robots[0].getState().isDead() || robots[1].getState().isDead()) {
      return true;
    }
    IRobotSnapshot shooter = robots[0];
    IRobotSnapshot target = robots[1];
    Arrays.stream(turn.getBullets())
        .filter(bullet -> bullet.getOwnerIndex() == shooter.getRobotIndex())
        .max(Comparator.comparingInt(IBulletSnapshot::getBulletId))
        .filter(newest -> shooter.getGunHeat() > gunHeat)
        .ifPresent(newest -> shotHeadingRadians = newest.getHeading());
    gunHeat = shooter.getGunHeat();
    StringJoiner row = new StringJoiner(",", turn.getRound() + "," + turn.getTurn() + ",", rowEnd);
    double[] values = {
      target.getX(),
      target.getY(),
      target.getBodyHeading(),
      target.getVelocity(),
      target.getEnergy(),
      shooter.getX(),
      shooter.getY(),
      shooter.getGunHeat()
    };
    for (double value : values) {
      row.add(Double.toString(value));
    }
    try {
      out.write(row.toString() + shotHeadingRadians + "\n");
      return true;
    } catch (IOException e) {
      failure = e;
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
    if (failure != null) {
      throw failure;
    }
  }
}
