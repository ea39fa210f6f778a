package reprise.tactics.internal.surf;

import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.World;

/** This tick's best {@link Course}, as the gun sees it. */
final class CoursePath implements PlannedPath {
  private final World world;
  private final Predictor predictor;
  private final Planner planner;
  private final Waypoint at = new Waypoint();
  private final Drive drive = new Drive();

  CoursePath(World world, Predictor predictor, Planner planner) {
    this.world = world;
    this.predictor = predictor;
    this.planner = planner;
  }

  @Override
  public boolean trace(double[] xs, double[] ys) {
    // A course that flees a rammer goes by where the rammer is.
    if (!predictor.hasBegun(world.tick()) || predictor.isPursued()) {
      return false;
    }
    Course course = planner.best();
    at.me.copyFrom(world.me);
    int stage = 0;
    for (at.tick = 0; at.tick <= TICKS; at.tick++) {
      xs[at.tick] = at.me.x();
      ys[at.tick] = at.me.y();
      while (stage < predictor.waves && course.marks[stage + 1].tick <= at.tick) {
        stage++;
      }
      if (at.tick < TICKS) {
        predictor.steer(course, stage, at, drive);
        at.me.step(drive.velocity, drive.turnRadians);
      }
    }
    return true;
  }

  @Override
  public void keep(long tick, double x, double y) {
    predictor.places.add(tick, x, y);
  }
}
