package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.physics.Body;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Rules;
import reprise.tactics.internal.world.Scene;

class RouteTest {
  private final Random random = new Random(1);
  private final Body from = new Body();

  @Test
  void routesPlayedSideBySideGoWhereDrivingEachPlanLeads() {
    Route[] routes = {new Route(), new Route(), new Route(), new Route()};
    for (int i = 0; i < 200; i++) {
      draw(routes);

      for (Route route : routes) {
        assertDriven(route);
      }
    }
  }

  @Test
  void stopsJustBeforeTheFirstTouchOfARobot() {
    Rules rules = Scene.of(100, 100).world.rules;
    Route route = new Route();
    Body robot = new Body();
    int stopped = 0;
    for (int i = 0; i < 1000; i++) {
      draw(route);
      robot.place(place(), place(), 0, 0);
      int free = 0;
      while (free <= route.ticks
          && !rules.touch(route.xs[free] - robot.x(), route.ys[free] - robot.y())) {
        free++;
      }
      int expected = free == 0 ? route.ticks : free - 1;
      stopped += expected < route.ticks ? 1 : 0;

      route.stopAt(robot, rules);

      assertThat(route.ticks).isEqualTo(expected);
    }
    assertThat(stopped).isGreaterThan(30);
  }

  @Test
  void endsOnItsLastPoint() {
    from.setField(800, 600);
    Route route = new Route();
    for (int trial = 0; trial < 300; trial++) {
      from.place(400, 300, 2 * Math.PI * random.nextDouble(), 0);
      double x = 340 + 120 * random.nextDouble();
      double y = 240 + 120 * random.nextDouble();
      route.plan.goTo(x, y);

      Route.playAll(from, route);

      assertThat(Math.hypot(route.xs[route.ticks] - x, route.ys[route.ticks] - y)).isLessThan(18);
    }
  }

  private void draw(Route... routes) {
    from.setField(400, 400);
    from.place(place(), place(), 7 * random.nextDouble(), random.nextInt(17) - 8);
    Plan best = new Plan();
    best.goTo(place(), place());
    for (Route route : routes) {
      route.plan.draw(best, from, random);
      route.plan.keepInside(24, 400, 400);
    }
    Route.playAll(from, routes);
  }

  /** As the movement does it: each tick takes the first order of a plan that is a tick older. */
  private void assertDriven(Route route) {
    Body body = new Body();
    body.copyFrom(from);
    Plan plan = new Plan();
    plan.copyFrom(route.plan);
    Drive drive = new Drive();
    boolean crashes = false;
    for (int tick = 0; tick < route.xs.length; tick++) {
      assertThat(body.distanceTo(route.xs[route.step(tick)], route.ys[route.step(tick)]))
          .isCloseTo(0, within(1e-9));
      Route.drive(body, plan, 0, drive);
      crashes |= tick < Route.MOST_TICKS && body.step(drive.velocity, drive.turnRadians);
      plan.advance();
    }
    assertThat(route.crashes).isEqualTo(crashes);
  }

  private double place() {
    return 24 + 352 * random.nextDouble();
  }
}
