package reprise.robot.move;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import reprise.physics.Physics;
import reprise.robot.steer.Order;
import reprise.robot.world.World;

/**
 * Finds an enemy that is beyond the radar's reach. It goes to where one was last seen, and then
 * laps the field by cells that the radar covers from their middles, the central one last. Each lap
 * goes the other way round, to meet an enemy that laps the walls ahead of us.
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

  /** The middles of all cells but a central one, in their order round the field. */
  private final List<Point2D> lap = new ArrayList<>();

  private final boolean hasCentralCell;
  private final boolean[] visited;

  private int direction;
  private boolean underWay;
  private double goalX;
  private double goalY;
  private double lastEnergy;
  private boolean drained;

  Search(World world, Random random) {
    this.world = world;
    direction = random.nextBoolean() ? 1 : -1;
    int columns = (int) Math.ceil(world.width / LARGEST_CELL);
    int rows = (int) Math.ceil(world.height / LARGEST_CELL);
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) {
        if (2 * column + 1 != columns || 2 * row + 1 != rows) {
          double x = (column + 0.5) * world.width / columns;
          lap.add(new Point2D.Double(x, (row + 0.5) * world.height / rows));
        }
      }
    }
    lap.sort(
        Comparator.comparingDouble(
            cell -> Math.atan2(cell.getX() - world.width / 2, cell.getY() - world.height / 2)));
    hasCentralCell = lap.size() < columns * rows;
    visited = new boolean[lap.size()];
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
      takeNextCell();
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

  private void takeNextCell() {
    int nearest = 0;
    for (int cell = 1; cell < lap.size(); cell++) {
      nearest = distanceTo(cell) < distanceTo(nearest) ? cell : nearest;
    }
    for (int step = 0; step < lap.size(); step++) {
      int cell = Math.floorMod(nearest + direction * step, lap.size());
      if (!visited[cell]) {
        visited[cell] = true;
        goalX = lap.get(cell).getX();
        goalY = lap.get(cell).getY();
        return;
      }
    }
    Arrays.fill(visited, false);
    direction = -direction;
    if (hasCentralCell) {
      goalX = world.width / 2;
      goalY = world.height / 2;
    }
  }

  private double distanceTo(int cell) {
    return world.me.distanceTo(lap.get(cell).getX(), lap.get(cell).getY());
  }
}
