package reprise.bench.speed.peers;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import reprise.bench.recordings.format.Row;
import reprise.bench.speed.peers.RecordedFrames.Scene;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;
import reprise.replay.PlayItForward;
import reprise.replay.PositionLog;

/**
 * Finds the angles that hit the paths of a moment's k nearest neighbours. The moments come after
 * the log in the recording, and their neighbours are found beforehand. So the log stands still, and
 * a tick only turns to the next moment.
 */
abstract class Replays implements Contestant {
  /** Enough that their paths do not stay in the processor's nearer caches. */
  private static final int MOMENTS = 512;

  /** Frames between moments, so that each has neighbours of its own. */
  private static final int STRIDE = 23;

  // By path, for the last search. Low is above high if nothing hits.
  final double[] lowRadians;
  final double[] highRadians;

  private final List<Moment> moments = new ArrayList<>();
  private int next;

  record Moment(Body enemy, Wave wave, LongArrayList neighbours) {}

  Replays(int k) {
    lowRadians = new double[k];
    highRadians = new double[k];
  }

  /** Takes the log's next frame. */
  abstract void log(Scene scene);

  abstract void play(Moment moment);

  @Override
  public final void fill(RecordedFrames recorded, int count) {
    KnnSearch search = new KnnSearch.InIndex(count, lowRadians.length);
    search.fill(recorded, count);
    recorded.scenes.subList(0, count).forEach(this::log);
    Scene newest = recorded.scenes.get(count - 1);
    for (int at = count - 1; at < recorded.size() && moments.size() < MOMENTS; at += STRIDE) {
      Scene scene = recorded.scenes.get(at);
      // A path is mirrored to the signs of the log's newest frame.
      if (scene.direction() == newest.direction() && scene.side() == newest.side()) {
        recorded.copyFeatures(at, search.query);
        long[] neighbours = IntStream.range(0, search.search()).mapToLong(search::frame).toArray();
        Row row = scene.row();
        Body enemy = enemy(row);
        Wave wave = new Wave();
        wave.start(row.shooterX(), row.shooterY(), scene.power(), 1, enemy);
        moments.add(new Moment(enemy, wave, LongArrayList.wrap(neighbours)));
      }
    }
  }

  @Override
  public final void append(RecordedFrames recorded, int index) {
    next = (next + 1) % moments.size();
  }

  @Override
  public final int search() {
    Moment moment = moments.get(next);
    play(moment);
    return moment.neighbours.size();
  }

  private static Body enemy(Row row) {
    Body enemy = new Body();
    enemy.setField(row.field().width(), row.field().height());
    enemy.place(row.x(), row.y(), row.headingRadians(), row.velocity());
    return enemy;
  }

  /** By the library. */
  static final class Leaping extends Replays {
    private final PositionLog positions;
    private final PlayItForward replay;

    Leaping(int frames, int k) {
      super(k);
      positions = new PositionLog(frames);
      replay = new PlayItForward(k);
    }

    @Override
    void log(Scene scene) {
      if (scene.opening() != null) {
        positions.markBreak();
      }
      positions.append(Replays.enemy(scene.row()), scene.direction(), scene.side());
    }

    @Override
    void play(Moment moment) {
      long[] neighbours = moment.neighbours().elements();
      replay.play(positions, neighbours, neighbours.length, moment.enemy(), moment.wave());
      for (int path = 0; path < neighbours.length; path++) {
        lowRadians[path] = replay.lowRadians(path);
        highRadians[path] = replay.highRadians(path);
      }
    }
  }

  /** The plain way: each path is turned to the enemy's heading, and swept at every tick. */
  static final class Stepping extends Replays {
    private final Scene[] scenes;
    private final double[] xs;
    private final double[] ys;
    private final boolean[] follows;
    private final Body body = new Body();
    private int size;

    Stepping(int frames, int k) {
      super(k);
      scenes = new Scene[frames];
      xs = new double[frames];
      ys = new double[frames];
      follows = new boolean[frames + 1];
    }

    @Override
    void log(Scene scene) {
      scenes[size] = scene;
      xs[size] = scene.row().x();
      ys[size] = scene.row().y();
      follows[size++] = scene.opening() == null;
    }

    @Override
    void play(Moment moment) {
      Wave wave = moment.wave();
      for (int path = 0; path < moment.neighbours().size(); path++) {
        wave.clearHits();
        if (!sweep((int) moment.neighbours().getLong(path), moment.enemy(), wave)) {
          wave.clearHits();
        }
        lowRadians[path] = wave.lowRadians();
        highRadians[path] = wave.highRadians();
      }
    }

    /** Returns whether the wave passed the path before that broke off. */
    private boolean sweep(int start, Body enemy, Wave wave) {
      Scene then = scenes[start];
      Scene now = scenes[size - 1];
      int direction = then.direction() * now.direction();
      int side = then.side() * now.side();
      double east = direction * Math.sin(then.row().headingRadians());
      double north = direction * Math.cos(then.row().headingRadians());
      double maxX = enemy.fieldWidth() - Physics.HALF_WIDTH;
      double maxY = enemy.fieldHeight() - Physics.HALF_WIDTH;
      for (int at = start; at == start || follows[at]; at++) {
        double dx = xs[at] - xs[start];
        double dy = ys[at] - ys[start];
        double ahead = dx * east + dy * north;
        double right = side * (dx * north - dy * east);
        body.place(
            inside(enemy.x() + ahead * enemy.east() + right * enemy.north(), maxX),
            inside(enemy.y() + ahead * enemy.north() - right * enemy.east(), maxY),
            0,
            0);
        if (wave.sweep(body, at - start)) {
          return true;
        }
      }
      return false;
    }

    private static double inside(double position, double max) {
      return position < Physics.HALF_WIDTH ? Physics.HALF_WIDTH : position > max ? max : position;
    }
  }
}
