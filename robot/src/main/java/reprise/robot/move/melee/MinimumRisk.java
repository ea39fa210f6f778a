package reprise.robot.move.melee;

import java.awt.Graphics2D;
import java.util.Random;
import reprise.physics.Physics;
import reprise.robot.steer.Candidates;
import reprise.robot.steer.Order;
import reprise.robot.world.World;

/**
 * The melee movement. It weighs {@link Dodging}'s points, at its radius and two larger ones, by
 * their {@link Risk} and by the {@link MeleeWaves} on the way, and goes to the best. When an enemy
 * is near, the points that dodge it best are favoured. A tick weighs 55 points.
 */
public final class MinimumRisk {
  private static final int RINGS = 3;

  /** The rings are spaced anew for each leg, by up to this, so that no two legs are alike. */
  private static final double LEAST_SPACING = 40;

  private static final double MOST_SPACING = 90;

  /** A leg ends this near to its goal, in time to brake. */
  private static final double ARRIVED = 20;

  /** A leg is given up for a point whose risk is below this share of its goal's. */
  private static final double WORTH_A_CHANGE = 0.75;

  /** Bullets are on their way to where we were. The start of a leg counts as this many enemies. */
  private static final double LINGERING = 0.08;

  /** The damage that is put down to shots not yet fired, beside that from the waves in the air. */
  private static final double LATER_DAMAGE = 1;

  private final Random random;
  private final MeleeWaves waves;
  private final Risk risk = new Risk();
  private final Candidates candidates = new Candidates(RINGS * Dodging.POINTS);

  private boolean underWay;
  private boolean crowded;
  private double spacing = LEAST_SPACING;
  private double goalX;
  private double goalY;
  private double startX;
  private double startY;

  /** Starts a round. It draws the lengths of its legs from {@code random}. */
  public MinimumRisk(EnemyAims aims, Random random) {
    waves = new MeleeWaves(aims);
    this.random = random;
  }

  /** Writes this tick's order. */
  public void move(World world, Order order) {
    waves.update(world);
    risk.prepare(world);
    crowded = Dodging.isCrowded(world);
    underWay &= world.me.distanceTo(goalX, goalY) > ARRIVED;
    double lowest =
        underWay ? WORTH_A_CHANGE * riskAt(world, goalX, goalY) : Double.POSITIVE_INFINITY;
    boolean changed = false;
    candidates.clear();
    for (int i = 0; i < RINGS * Dodging.POINTS; i++) {
      int ring = i / Dodging.POINTS;
      double radius = Dodging.RADIUS + ring * spacing;
      double x = Dodging.x(world.me, i % Dodging.POINTS, radius);
      double y = Dodging.y(world.me, i % Dodging.POINTS, radius);
      // A longer leg could lead through the enemy that is near.
      if (Dodging.isClear(world, x, y) && (ring < 2 || !crowded)) {
        double here = riskAt(world, x, y);
        candidates.add(x, y, here);
        if (here < lowest) {
          lowest = here;
          goalX = x;
          goalY = y;
          changed = true;
        }
      }
    }
    if (changed) {
      underWay = true;
      startX = world.me.x();
      startY = world.me.y();
      spacing = LEAST_SPACING + (MOST_SPACING - LEAST_SPACING) * random.nextDouble();
    }
    order.goTo(world.me, goalX, goalY, Physics.MAX_SPEED);
  }

  /** Paints the foreseen bullets, and the points that were weighed. */
  public void paint(Graphics2D graphics) {
    waves.paint(graphics);
    candidates.paint(graphics);
  }

  private double riskAt(World world, double x, double y) {
    double sum = risk.at(world, x, y) + LINGERING * Risk.nearness(x - startX, y - startY);
    sum *= LATER_DAMAGE + waves.damageOnWayTo(world, x, y);
    return crowded ? sum / Math.max(1, Dodging.spacing(world, x, y)) : sum;
  }
}
