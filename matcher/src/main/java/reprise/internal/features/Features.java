package reprise.internal.features;

import reprise.internal.index.KnnTree;
import reprise.internal.scan.Track;

/**
 * The enemy's situation at the newest frame, as features from 0 to {@link #LEVELS} - 1.
 *
 * <p>Each is measured along the way that the enemy travels and the way that it circles us. So a
 * moment looks the same as its mirror images, and {@link #direction} and {@link #side} say which
 * image this is. The numbers that scale a feature only spread its usual values over the levels:
 * what it counts for is fitted, and then learned.
 */
public final class Features implements Track.Listener {
  public static final int SPEED = 0;
  public static final int RETREAT = 1;
  public static final int FLIGHT = 2;
  public static final int ESCAPE_AHEAD = 3;
  public static final int ESCAPE_BEHIND = 4;
  public static final int TO_CENTRE = 5;
  public static final int WALL_BEHIND = 6;
  public static final int MY_LATERAL = 7;

  /** A difference in one of the features so far also moves a match's guess factor. */
  public static final int SHIFTING = 8;

  public static final int ACCELERATION = 8;
  public static final int TURN = 9;
  public static final int SINCE_BRAKING = 10;
  public static final int WALL_AHEAD = 11;
  public static final int ORBIT_AHEAD = 12;
  public static final int SINCE_REVERSAL = 13;
  public static final int SINCE_BREAK = 14;
  public static final int MEAN_TURN = 15;
  public static final int SHORT_TRAVEL = 16;
  public static final int LONG_TRAVEL = 17;
  public static final int SINCE_SPEED_CHANGE = 18;
  public static final int SINCE_SHOT = 19;

  /** The search compares the features so far. The rest only weigh what it has found. */
  public static final int SEARCHED = 20;

  public static final int FROM_SHOT = 20;
  public static final int MY_ADVANCE = 21;
  public static final int ENERGY = 22;
  public static final int SINCE_HIT = 23;
  public static final int GUESS_FACTOR = 24;
  public static final int LAST_GUESS_FACTOR = 25;
  public static final int DIAGONAL = 26;
  public static final int NEAREST_WALL = 27;
  public static final int COUNT = 28;

  public static final int LEVELS = KnnTree.TOP_LEVEL + 1;

  private final Levels levels = new Levels();
  private final MotionFeatures motion;
  private final PlaceFeatures place;
  private final FireFeatures fire;

  /** Describes the enemy of this track. */
  public Features(Track track) {
    motion = new MotionFeatures(track, levels);
    place = new PlaceFeatures(track, levels);
    fire = new FireFeatures(track, levels);
  }

  @Override
  public void onBreak() {
    motion.onBreak();
    place.onBreak();
    fire.onBreak();
    onFrame();
  }

  @Override
  public void onFrame() {
    motion.onFrame();
    place.describe(motion.direction, fire.bulletSpeed, fire.escapeRadians);
    motion.describe(place.side, place.flightTicks);
    fire.describe(place.side);
  }

  /** Notes a shot of ours. */
  public void onFired(double power) {
    fire.onFired(power);
  }

  /** Returns the features, in an array that the next frame overwrites. */
  public int[] values() {
    return levels.values;
  }

  /** Returns +1 if the enemy last moved forwards, and -1 if backwards. */
  public int direction() {
    return motion.direction;
  }

  /** Returns +1 if the enemy circles us clockwise, and -1 if not. */
  public int side() {
    return place.side;
  }
}
