package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.physics.Body;
import reprise.tactics.internal.steer.Drive;

class LegTest {
  @Test
  void legsPlayedSideBySideGoWhereEachWouldAlone() {
    Random random = new Random(1);
    Leg[] legs = {new Leg(), new Leg(), new Leg(), new Leg()};
    Body from = new Body();
    from.setField(400, 400);
    for (int i = 0; i < 200; i++) {
      from.place(place(random), place(random), 7 * random.nextDouble(), random.nextInt(17) - 8);
      for (Leg leg : legs) {
        leg.start(from, place(random), place(random));
      }
      Leg.playAll(legs, legs.length);

      for (Leg leg : legs) {
        assertPlain(leg, from);
      }
    }
  }

  private static void assertPlain(Leg leg, Body from) {
    Body body = new Body();
    body.copyFrom(from);
    Drive drive = new Drive();
    boolean crashes = false;
    for (int tick = 0; tick < leg.xs.length; tick++) {
      assertThat(body.distanceTo(leg.xs[leg.step(tick)], leg.ys[leg.step(tick)]))
          .isCloseTo(0, within(1e-9));
      double distance = body.distanceTo(leg.goalX, leg.goalY);
      drive.stop();
      if (distance >= 4) {
        drive.goTo(body, leg.goalX, leg.goalY, Math.min(8, 2 * Math.sqrt(distance) - 1));
      }
      crashes |= tick < leg.xs.length - 1 && body.step(drive.velocity, drive.turnRadians);
    }
    assertThat(leg.crashes).isEqualTo(crashes);
  }

  private static double place(Random random) {
    return 24 + 352 * random.nextDouble();
  }
}
