package reprise.bench.speed.peers;

import reprise.bench.recordings.format.Row;
import reprise.bench.speed.peers.RecordedFrames.Scene;
import reprise.gun.PatternGun;

/**
 * The default gun: a scan and a whole aim in every tick, and a shot wherever the recording has one.
 */
final class WholeAim implements Contestant {
  /** The shots among this many of the log's last frames are aimed, so that the gun has learned. */
  private static final int LEARNING_FRAMES = 5_000;

  private final PatternGun gun;
  private double x;
  private double y;
  private double power;

  WholeAim(int frames) {
    gun = PatternGun.builder().capacity(frames).build();
  }

  @Override
  public void fill(RecordedFrames recorded, int count) {
    for (int index = 0; index < count; index++) {
      if (index > Math.max(0, count - LEARNING_FRAMES) && recorded.scenes.get(index).fired()) {
        search();
      }
      append(recorded, index);
    }
  }

  @Override
  public void append(RecordedFrames recorded, int index) {
    Scene scene = recorded.scenes.get(index);
    Row opening = scene.opening();
    if (opening != null) {
      gun.newRound(opening.field().width(), opening.field().height());
      scan(opening);
    }
    power = scene.power();
    if (scene.fired()) {
      gun.fired(power);
    }
    scan(scene.row());
  }

  @Override
  public int search() {
    gun.aim(x, y, power, 0);
    return 1;
  }

  private void scan(Row row) {
    x = row.shooterX();
    y = row.shooterY();
    gun.scan(
        row.tick(),
        x,
        y,
        row.x(),
        row.y(),
        row.headingRadians(),
        row.velocity(),
        RecordedFrames.ENERGY);
  }
}
