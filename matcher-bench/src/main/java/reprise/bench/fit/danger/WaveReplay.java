package reprise.bench.fit.danger;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.Platform;
import reprise.physics.Physics;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.DangerWeights;
import reprise.tactics.internal.danger.View;
import reprise.tactics.internal.wave.AimedWave;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.wave.SurfingFeatures;
import reprise.tactics.internal.wave.WaveListener;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/**
 * Plays a recorded duel to the robot's own danger model. The model sees only what the target could:
 * the bullets that met it, and some that it shot down. A learner is told where every bullet went.
 */
final class WaveReplay implements WaveListener {
  /** A row has none of the target's bullets, so this share of the shots is drawn to meet one. */
  private static final double SHOT_DOWN = 0.1;

  /** A target that has not been faster than this in a round is shielding, not surfing. */
  private static final double SURFING_SPEED = 1;

  private static final String SHOOTER = "shooter";
  private static final int LONGEST_FLIGHT_TICKS = 150;

  /** Takes a wave whose danger has just been worked out, and the offset of its bullet. */
  interface Learner {
    void learn(WaveReplay replay, EnemyWave shot, double offset);
  }

  final DangerModel model;

  private final Learner learner;
  private final Map<View.Source, List<double[]>> logged = new EnumMap<>(View.Source.class);
  private final List<Bullet> bullets = new ArrayList<>();
  private final Random random = new Random(1);
  private double shotHeadingRadians;
  private boolean surfing;

  private WaveReplay(DangerWeights weights, Learner learner) {
    model = new DangerModel(weights);
    this.learner = learner;
  }

  /** Plays a whole recording to a new model. */
  static void play(Recording recording, DangerWeights weights, Learner learner) throws IOException {
    try (RowReader rows = recording.open()) {
      WaveReplay replay = new WaveReplay(weights, learner);
      GunHeat gunHeat = new GunHeat();
      for (Row row = rows.next(); row != null; ) {
        row = replay.playRound(recording, row, rows, gunHeat);
      }
    }
  }

  /** The features of the entry of some age in the logs of a source. */
  double[] features(View.Source source, int age) {
    List<double[]> log = log(source);
    return log.get(log.size() - 1 - age);
  }

  /** Plays up to a gap in the ticks, and returns the row after it. */
  private @Nullable Row playRound(Recording recording, Row first, RowReader rows, GunHeat gunHeat)
      throws IOException {
    if (first.field().physics() != Physics.CLASSIC) {
      throw new BadInputException(recording.name() + ": our robot plays only classic Robocode");
    }
    World world =
        new World(new Round(Platform.CLASSIC, first.field().width(), first.field().height()));
    model.newRound(world.width(), world.height());
    EnemyWaves waves = new EnemyWaves(world);
    waves.setListener(this);
    bullets.clear();
    surfing = false;
    Row before = first;
    Row row = rows.next();
    for (; row != null && row.follows(before); before = row, row = rows.next()) {
      surfing |= Math.abs(row.velocity()) > SURFING_SPEED;
      Turn turn = new Turn(row.tick()).setOthers(1);
      turn.setBody(row.x(), row.y(), row.headingRadians(), row.velocity(), 0);
      // With no energy, it has no gun-heat waves.
      turn.addScan(new Scan(SHOOTER, row.shooterX(), row.shooterY(), 0, 0, 0));
      double power = gunHeat.powerFired(before, row);
      if (power > 0) {
        if (Double.isNaN(row.shotHeadingRadians())) {
          throw new BadInputException(recording.name() + ": it has no headings of the shots");
        }
        fire(before, row.shotHeadingRadians(), power);
      }
      fly(turn, before, row);
      world.read(turn);
      if (power > 0) {
        world.enemy(0).onFired(power, before.tick());
      }
      waves.update(world, world.enemy(0));
    }
    return row;
  }

  private void fire(Row from, double headingRadians, double power) {
    shotHeadingRadians = headingRadians;
    Bullet bullet = new Bullet();
    bullet.set(from.tick(), from.shooterX(), from.shooterY(), headingRadians, power);
    if (random.nextDouble() < SHOT_DOWN) {
      double distance = Math.hypot(from.x() - bullet.x, from.y() - bullet.y);
      bullet.lastTick = from.tick() + (long) (distance / bullet.speed() / 2);
    }
    bullets.add(bullet);
  }

  private void fly(Turn turn, Row before, Row row) {
    double half = Physics.HALF_WIDTH;
    Rectangle2D box =
        new Rectangle2D.Double(before.x() - half, before.y() - half, 2 * half, 2 * half);
    bullets.removeIf(
        bullet -> {
          double east = bullet.speed() * bullet.east;
          double north = bullet.speed() * bullet.north;
          double x = bullet.x + (row.tick() - bullet.tick) * east;
          double y = bullet.y + (row.tick() - bullet.tick) * north;
          boolean meets = box.intersectsLine(x - east, y - north, x, y);
          if (meets || row.tick() > bullet.lastTick) {
            // One that meets us and does no harm was shot down on its way.
            boolean hit = meets && before.energy() - row.energy() > 3 * bullet.power;
            Kind kind = hit ? Kind.THEIRS_HIT_US : Kind.THEIRS_HIT_BULLET;
            turn.addBullet(
                new BulletEvent(kind, SHOOTER, x, y, Math.atan2(east, north), bullet.power));
            return true;
          }
          return row.tick() > bullet.tick + LONGEST_FLIGHT_TICKS;
        });
  }

  private List<double[]> log(View.Source source) {
    return logged.computeIfAbsent(source, unused -> new ArrayList<>());
  }

  @Override
  public void onMoment(SurfingFeatures aimed) {
    model.onMoment(aimed);
  }

  @Override
  public void onVisit(AimedWave wave, double offset) {
    model.onVisit(wave, offset);
    log(View.Source.TICKS).add(wave.features.clone());
    if (wave.real) {
      log(View.Source.SHOTS).add(wave.features.clone());
    }
  }

  @Override
  public void onFired(SurfingFeatures aimed, EnemyWave shot) {
    model.onFired(aimed, shot);
    double offset = shot.wave.offsetRadians(shotHeadingRadians);
    if (surfing && Math.abs(offset) < shot.wave.reachRadians()) {
      learner.learn(this, shot, offset);
    }
  }

  @Override
  public void onFound(EnemyWave shot, double offset, boolean hit) {
    model.onFound(shot, offset, hit);
    log(View.Source.BULLETS).add(shot.features.clone());
  }

  @Override
  public void onPassed(EnemyWave shot) {
    model.onPassed(shot);
  }
}
