package reprise.tactics.internal.steer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import reprise.internal.Angles;
import reprise.physics.Body;

class OrbitTest {
  @Property(seed = "1", tries = 100)
  void circlesTheRightWayAtFullSpeedAndOnceOnCourseHitsNoWall(
      @ForAll long seed, @ForAll boolean clockwise) {
    var random = new Random(seed);
    int side = clockwise ? 1 : -1;
    double centreX = random.nextDouble(200, 600);
    double centreY = random.nextDouble(200, 400);
    var orbit = new Orbit();
    orbit.setField(800, 600, 0);
    orbit.setCentre(centreX, centreY);
    var body = new Body();
    body.setField(800, 600);
    body.place(random.nextDouble(60, 740), random.nextDouble(60, 540), random.nextDouble(7), 0);
    var drive = new Drive();
    double lean = random.nextDouble(1.5);
    double circled = 0;

    for (int tick = 0; tick < 600; tick++) {
      double bearing = Math.atan2(body.x() - centreX, body.y() - centreY);
      orbit.steer(body, side, lean, 8, drive);
      // The first run out to the walls may go straight into a corner, and touch one.
      assertThat(body.step(drive.velocity, drive.turnRadians) && tick > 150).isFalse();
      circled += Angles.relative(Math.atan2(body.x() - centreX, body.y() - centreY) - bearing);
    }

    assertThat(side * circled).isGreaterThan(2 * Math.PI);
  }
}
