package reprise.tactics.internal.move;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * Finds an enemy that is beyond the radar's reach. It goes to where one was last seen, and then
 * laps the field by cells that the radar covers from their middles, the central one last. Each lap
 * goes the other way round, to meet an enemy that laps the walls ahead of us.
 */
final class SearchMovement {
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

  private static final class Cell {
    final double x;
    final double y;

    Cell(double x, double y) {
      this.x = x;
      this.y = y;
    }
  }

  private final World world;

  /** The middles of all cells but a central one, in their order round the field. */
  private final List<Cell> lap = new ArrayList<>();

  private final boolean hasCentralCell;
  private final boolean[] visited;

  private int direction;
  private boolean underWay;
  private double goalX;
  private double goalY;

  /** A class, since a lambda would take the JVM milliseconds to link before the first round. */
  private static final class RoundTheField implements Comparator<Cell> {
    private final World world;

    RoundTheField(World world) {
      this.world = world;
    }

    @Override
    public int compare(Cell one, Cell other) {
      return Double.compare(bearingRadians(one), bearingRadians(other));
    }

    private double bearingRadians(Cell cell) {
      return Math.atan2(cell.x - world.width() / 2, cell.y - world.height() / 2);
    }
  }

  SearchMovement(World world, Random random) {
    this.world = world;
    direction = random.nextBoolean() ? 1 : -1;
    int columns = (int) Math.ceil(world.width() / LARGEST_CELL);
    int rows = (int) Math.ceil(world.height() / LARGEST_CELL);
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) {
        if (2 * column + 1 != columns || 2 * row + 1 != rows) {
          double x = (column + 0.5) * world.width() / columns;
          lap.add(new Cell(x, (row + 0.5) * world.height() / rows));
        }
      }
    }
    lap.sort(new RoundTheField(world));
    hasCentralCell = lap.size() < columns * rows;
    visited = new boolean[lap.size()];
  }

  /** Takes each tick, whether we search or not. */
  void watch() {
    if (world.enemyCount() > 0) {
      underWay = true;
      goalX = world.enemy(0).body.x();
      goalY = world.enemy(0).body.y();
    }
  }

  /** Writes this tick's order. */
  void move(Drive drive) {
    if (world.tick() < SPIN_TICKS) {
      drive.stop();
      return;
    }
    if (!underWay || world.me.distanceTo(goalX, goalY) < ARRIVED) {
      underWay = true;
      takeNextCell();
    }
    drive.goTo(world.me, goalX, goalY, Physics.MAX_SPEED);
  }

  /** Whether to fire a full bullet at nothing, to stop the drain. */
  boolean needsShot() {
    return world.isDraining()
        && world.energy() < LOW_ENERGY
        && world.energy() > 2 * Physics.MAX_POWER;
  }

  /** Paints the way to the goal, and what the radar will cover from there. */
  void paint(Canvas canvas) {
    canvas.setColor(Paint.GREEN);
    canvas.line(world.me.x(), world.me.y(), goalX, goalY);
    canvas.circle(goalX, goalY, RADAR_REACH);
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
        goalX = lap.get(cell).x;
        goalY = lap.get(cell).y;
        return;
      }
    }
    Arrays.fill(visited, false);
    direction = -direction;
    if (hasCentralCell) {
      goalX = world.width() / 2;
      goalY = world.height() / 2;
    }
  }

  private double distanceTo(int cell) {
    return world.me.distanceTo(lap.get(cell).x, lap.get(cell).y);
  }
}
