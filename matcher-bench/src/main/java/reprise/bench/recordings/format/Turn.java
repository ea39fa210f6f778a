package reprise.bench.recordings.format;

import java.util.List;

/**
 * All of a battle after one tick, as a record holds it. Rounds count from 0.
 *
 * @param robots those that are alive
 * @param killed those that Tank Royale shows once more, where a bullet or a robot killed them
 */
public record Turn(
    int round, int tick, List<Robot> robots, List<Bullet> bullets, List<Robot> killed) {
  /** More than any battle has, of robots or of bullets in the air. */
  public static final int MAX_ITEMS = 100_000;

  /** A turn of classic Robocode, in which a robot dies where it was a tick before. */
  public Turn(int round, int tick, List<Robot> robots, List<Bullet> bullets) {
    this(round, tick, robots, bullets, List.of());
  }

  /** One robot. Its id lasts through the battle. */
  public record Robot(
      int id,
      double x,
      double y,
      double headingRadians,
      double velocity,
      double energy,
      double gunHeat,
      double gunHeadingRadians) {}

  /**
   * One bullet. A classic record shows it for some turns more after it has hit something.
   *
   * @param owner the id of the robot that fired it
   * @param id tells it from its owner's other bullets of the round
   * @param power NaN where the short XML leaves it out, as it does in flight
   * @param victim the id of the robot that it hit, or -1
   */
  public record Bullet(
      int owner, int id, double x, double y, double power, Fate fate, int victim) {}

  /** What has become of a bullet. */
  public enum Fate {
    FLYING,
    HIT_ROBOT,
    HIT_BULLET,
    HIT_WALL,
    /** A spent bullet, or a robot's explosion, which the classic engine keeps among them. */
    GONE;

    /** What a classic state of this name means. The short XML names none while a bullet flies. */
    public static Fate ofClassic(String state) {
      return switch (state) {
        case "", "FIRED", "MOVING" -> FLYING;
        case "HIT_VICTIM" -> HIT_ROBOT;
        case "HIT_BULLET" -> HIT_BULLET;
        case "HIT_WALL" -> HIT_WALL;
        default -> GONE;
      };
    }
  }
}
