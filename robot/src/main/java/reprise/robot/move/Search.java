package reprise.robot.move;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import reprise.physics.Physics;
import reprise.robot.steer.Order;
import reprise.robot.world.World;

/**
 * Finds an enemy that is beyond the radar's reach. It goes to where one was last seen, and then to
 * the nearest cell of the field that it has not been to. The radar covers a cell from its middle.
 */
final class Search {
  /** The engine's {@code Rules.RADAR_SCAN_RADIUS}. */
  static final double RADAR_REACH = 1200;

  private static final double LARGEST_CELL = RADAR_REACH * Math.sqrt(2);

  /** The radar's first turn comes first, and on a usual field finds everyone. */
  private static final int SPIN_TICKS = 9;

  private static final double ARRIVED = 20;

  /**
   * A tour of the largest field outlasts our energy, which the engine drains while nobody is hurt.
   * Ten spent on bullets stop that for 450 ticks, and we spend them once we are down to this.
   */
  private static final double LOW_ENERGY = 50;

  private final World world;
  private final int columns;
  private final int rows;
  private final boolean[] visited;

  private boolean underWay;
  private double goalX;
  private double goalY;
  private double lastEnergy;
  private boolean drained;

  Search(World world) {
    this.world = world;
    columns = (int) Math.ceil(world.width / LARGEST_CELL);
    rows = (int) Math.ceil(world.height / LARGEST_CELL);
    visited = new boolean[columns * rows];
  }

  /** Takes each tick, whether we search or not. */
  void watch() {
    drained = world.energy < lastEnergy;
    lastEnergy = world.energy;
    if (world.enemyCount() > 0) {
      underWay = true;
      goalX = world.enemy(0).body.x();
      goalY = world.enemy(0).body.y();
    }
  }

  /** Writes this tick's order. */
  void move(Order order) {
    if (world.tick < SPIN_TICKS) {
      order.stop();
      return;
    }
    if (!underWay || world.me.distanceTo(goalX, goalY) < ARRIVED) {
      underWay = true;
      if (!takeNearestCell()) {
        Arrays.fill(visited, false);
        takeNearestCell();
      }
    }
    order.goTo(world.me, goalX, goalY, Physics.MAX_SPEED);
  }

  /** Whether to fire a full bullet at nothing, to stop the drain. */
  boolean needsShot() {
    return drained && world.energy < LOW_ENERGY && world.energy > 2 * Physics.MAX_POWER;
  }

  /** Paints the way to the goal, and what the radar will cover from there. */
  void paint(Graphics2D graphics) {
    int reach = (int) RADAR_REACH;
    graphics.setColor(Color.GREEN);
    graphics.drawLine((int) world.me.x(), (int) world.me.y(), (int) goalX, (int) goalY);
    graphics.drawOval((int) goalX - reach, (int) goalY - reach, 2 * reach, 2 * reach);
  }

  private boolean takeNearestCell() {
    int best = -1;
    double nearest = Double.POSITIVE_INFINITY;
    for (int cell = 0; cell < visited.length; cell++) {
      int row = cell / columns;
      double x = (cell % columns + 0.5) * world.width / columns;
      double y = (row + 0.5) * world.height / rows;
      if (!visited[cell] && world.me.distanceTo(x, y) < nearest) {
        best = cell;
        nearest = world.me.distanceTo(x, y);
        goalX = x;
        goalY = y;
      }
    }
    if (best >= 0) {
      visited[best] = true;
    }
    return best >= 0;
  }
}
