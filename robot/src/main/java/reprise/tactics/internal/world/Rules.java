package reprise.tactics.internal.world;

import reprise.physics.Physics;
import reprise.turn.Round;

/**
 * The rules that the tactics need beyond the library's {@link Physics}. All that they know of how
 * the games differ is here. The sources are classic's {@code RobotPeer} and {@code BulletPeer}, and
 * Tank Royale's {@code TurnProcessor}, {@code GunEngine} and {@code CollisionDetector}.
 */
public final class Rules {
  /** What a hit gives back to the shooter for each unit of power. */
  public static final double HIT_BONUS = 3;

  /** The centres of two robots that touch are this far apart: on each axis, or in a line. */
  public static final double CONTACT = 2 * Physics.HALF_WIDTH;

  /** The points for outliving an enemy, and for each enemy of a round won. */
  public static final double OUTLIVING = 50;

  public static final double WINNING = 10;

  /** The bonus on the damage to a robot killed. */
  public static final double KILL_BONUS = 0.2;

  /** What a collision costs each robot. */
  static final double COLLISION_DAMAGE = 0.6;

  /** What every robot loses in each tick, once nobody has been hurt for long. */
  static final double INACTIVITY_DAMAGE = 0.1;

  /** Every gun's heat as a round starts. */
  static final double FIRST_HEAT = 3;

  /** A gun that takes longer to cool is not followed tick by tick. */
  private static final int MOST_COOLING_TICKS = 1000;

  public final Physics physics;

  /** The heat that a gun loses in a tick. */
  public final double coolingRate;

  /** The points for outliving the last enemy. */
  public final double duelWin;

  private final boolean classic;

  Rules(Round round) {
    physics = round.platform().physics();
    coolingRate = round.coolingRate();
    duelWin = OUTLIVING + WINNING * (round.others() - round.teammates().size());
    classic = physics == Physics.CLASSIC;
  }

  /** The ticks until a heat is gone. The games subtract in doubles, so 1.1 takes 12 and not 11. */
  public int ticksToCool(double heat) {
    if (heat > MOST_COOLING_TICKS * coolingRate) {
      return (int) Math.min(Short.MAX_VALUE, Math.ceil(heat / coolingRate));
    }
    int ticks = 0;
    for (double left = heat; left > 0; left -= coolingRate) {
      ticks++;
    }
    return ticks;
  }

  /** The ticks from one order to fire to the next. A bot's gun does not cool as it fires. */
  public int reloadTicks(double power) {
    return ticksToCool(Physics.gunHeat(power)) + (classic ? 0 : 1);
  }

  /** The power of the shot that has left a heat in the tick after its order. */
  double powerOf(double heat) {
    return 5 * (heat + (classic ? coolingRate : 0) - 1);
  }

  /** The power that a robot with some energy really fires when it asks for one, or 0. */
  public double firedPower(double asked, double energy) {
    double power = Math.max(Physics.MIN_POWER, Math.min(Physics.MAX_POWER, asked));
    return classic ? Math.min(power, energy) : energy > power ? power : 0;
  }

  /** Whether two robots whose centres are so far apart touch. One is a box, and a bot a circle. */
  public boolean touch(double dx, double dy) {
    return classic
        ? Math.abs(dx) < CONTACT && Math.abs(dy) < CONTACT
        : dx * dx + dy * dy < CONTACT * CONTACT;
  }

  /** Half of the angle that a robot covers, seen from so far away, as a sine. */
  public double halfWidthSine(double dx, double dy) {
    double square = dx * dx + dy * dy + 1;
    double across = classic ? Math.abs(dx) + Math.abs(dy) + 1 : Math.sqrt(square);
    return Physics.HALF_WIDTH * across / square;
  }

  /** The points that a duel brings, but for those of ramming. It may be the end of a melee. */
  public double duelPoints(double damage, double winChance) {
    return damage + winChance * (duelWin + KILL_BONUS * damage);
  }

  /** What a wall costs a robot that meets it at a speed. */
  static double wallDamage(double speed) {
    return Math.max(0, speed / 2 - 1);
  }

  /**
   * Whether a robot is taken to meet a wall at the speed that it has been keeping, or else to be
   * speeding up. A bot asks for a speed and keeps it, and a classic robot asks for a distance.
   */
  boolean crashesAtItsPace() {
    return !classic;
  }

  /** Whether the game's adapter carries a team's messages. */
  public boolean carriesMessages() {
    return classic;
  }

  /** Whether a scan shows the energy from before that tick's bullets and inactivity damage. */
  boolean scansBeforeBullets() {
    return !classic;
  }

  /**
   * Whether bullets collide as the shield and the bullet shadows expect. Both are left off where
   * they do not.
   */
  public boolean hasClassicBulletCollisions() {
    return classic;
  }
}
