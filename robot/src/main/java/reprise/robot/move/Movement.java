package reprise.robot.move;

import java.awt.Graphics2D;
import java.util.Random;
import reprise.budget.WorkBound;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.move.danger.DangerModel;
import reprise.robot.move.danger.DangerWeights;
import reprise.robot.move.duel.Surfer;
import reprise.robot.move.melee.EnemyAims;
import reprise.robot.move.melee.MinimumRisk;
import reprise.robot.steer.Order;
import reprise.robot.steer.Wheels;
import reprise.robot.world.Cover;
import reprise.robot.world.Enemy;
import reprise.robot.world.Plan;
import reprise.robot.world.World;
import robocode.AdvancedRobot;

/**
 * Drives the robot through one round: by minimum risk in a melee, by surfing once one enemy is
 * left, and by a search while none is in sight. All that outlasts a round is in its {@link Memory}.
 */
public final class Movement {
  private final World world;
  private final Surfer surfer;
  private final MinimumRisk melee;
  private final Search search;
  private final Order order = new Order();
  private final Body next = new Body();

  /** What the movement keeps through a battle. */
  public static final class Memory {
    private final DangerModel dangerModel = new DangerModel(new DangerWeights());
    private final EnemyAims aims = new EnemyAims();
    private final WorkBound bound = new WorkBound(Surfer.STEPS);

    /** Starts a battle. */
    public Memory() {}

    /** Lowers the bound on a tick's work. */
    public void onSkippedTurn() {
      bound.onSkippedTurn();
    }
  }

  /** Starts a round. */
  public Movement(World world, Memory memory) {
    this.world = world;
    Random random = new Random();
    surfer = new Surfer(world, memory.dangerModel, memory.bound, Surfer.NANOS, random);
    melee = new MinimumRisk(world, memory.aims, MinimumRisk.NANOS, random);
    search = new Search(world, random);
  }

  /** Follows the enemy and its waves. Call it in every tick, whoever drives. */
  public void watch() {
    search.watch();
    if (world.others <= 1) {
      surfer.watch(world.duellist());
    } else {
      melee.watch();
    }
  }

  /** Gives this tick's orders, and returns where they take us. */
  public Body move(AdvancedRobot robot) {
    Enemy duellist = world.duellist();
    if (duellist != null || world.others == 0) {
      // A dead enemy's bullets are still in the air.
      surfer.move(duellist, order);
    } else if (world.enemyCount() > 0) {
      melee.move(order);
    } else {
      search.move(order);
      if (search.needsShot()) {
        robot.setFire(Physics.MAX_POWER);
      }
    }
    Wheels.drive(robot, order);
    next.copyFrom(world.me);
    next.step(order.velocity, order.turnRadians);
    return next;
  }

  /** Returns the worth of bullet shadows, which is none outside a duel. */
  public Cover cover() {
    return surfer.cover();
  }

  /** Returns where we are going in a duel. */
  public Plan plan() {
    return surfer.plan();
  }

  /** Paints the enemy's waves, and where we are going. */
  public void paint(Graphics2D graphics) {
    if (world.others > 0 && world.enemyCount() == 0) {
      search.paint(graphics);
    } else if (world.others > 1) {
      melee.paint(graphics);
    } else {
      surfer.paint(graphics);
    }
  }
}
