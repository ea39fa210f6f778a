package reprise.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.internal.Angles;

class BodyTest {
  private final Body body = new Body();

  BodyTest() {
    body.setField(800, 600);
  }

  /**
   * Each tick, given the velocity and the turn that the engine gave, ends where the engine's did.
   */
  @ParameterizedTest
  @ValueSource(strings = {Recording.CRAZY, Recording.WALLS, Recording.FLOOD_MINI})
  void movesAsTheEngineDid(String robot) {
    List<Row> rows = Recording.read(robot);
    int checked = 0;
    for (int i = 1; i < rows.size(); i++) {
      Row before = rows.get(i - 1);
      Row after = rows.get(i);
      if (after.tick() > 1 && after.velocity() != 0) {
        step(before, after, after.velocity());
        assertAt(after);
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(2000);
  }

  @ParameterizedTest
  @ValueSource(strings = {Recording.CRAZY, Recording.WALLS})
  void stopsAtAWallWhereTheEngineDid(String robot) {
    List<Row> rows = Recording.read(robot);
    int crashes = 0;
    for (int i = 1; i < rows.size(); i++) {
      Row before = rows.get(i - 1);
      Row after = rows.get(i);
      body.place(after.x(), after.y(), after.heading(), 0);
      if (after.tick() > 1
          && Math.abs(before.velocity()) > 2
          && after.velocity() == 0
          && body.roomAhead(before.velocity() > 0 ? 1 : -1) < 1e-3) {
        assertThat(step(before, after, Math.copySign(8, before.velocity()))).isTrue();
        assertAt(after);
        crashes++;
      }
    }
    assertThat(crashes).isGreaterThan(10);
  }

  /** Along each wall, both ways, forwards and backwards, with the errors of scans and records. */
  @ParameterizedTest
  @CsvSource({
    "CLASSIC,0,0",
    "CLASSIC,1e-13,0",
    "CLASSIC,0,1e-9",
    "CLASSIC,5e-5,1.5e-5",
    "TANK_ROYALE,0,0",
    "TANK_ROYALE,1e-13,1e-9"
  })
  void ridesAWallIntoTheCorner(Physics physics, double beyond, double askewRadians) {
    var rider = new Body(physics);
    rider.setField(800, 600);
    for (int way = 0; way < 32; way++) {
      int east = (way & 1) * 2 - 1;
      int north = (way & 2) - 1;
      boolean level = (way & 4) == 0;
      int direction = (way & 8) == 0 ? 1 : -1;
      double cornerX = 400 + 382 * east;
      double cornerY = 300 + 282 * north;
      double heading = level ? Math.atan2(direction * east, 0) : Math.atan2(0, direction * north);
      rider.place(
          cornerX + east * (level ? -13 : beyond),
          cornerY + north * (level ? beyond : -13),
          heading + ((way & 16) == 0 ? askewRadians : -askewRadians),
          8 * direction);

      assertThat(rider.roomAhead(direction)).isCloseTo(13, within(1e-3));
      assertThat(rider.step(8 * direction, 0)).isFalse();
      assertThat(rider.step(8 * direction, 0)).isTrue();
      assertThat(new double[] {rider.x(), rider.y(), rider.velocity()})
          .containsExactly(new double[] {cornerX, cornerY, 0}, within(1e-3));
    }
  }

  @Test
  void theSlightestCrashStopsIt() {
    body.place(25.9995, 300, 1.5 * Math.PI, 8);
    assertThat(body.step(8, 0)).as("barely reaching the wall").isTrue();
    body.place(400, 18, 1.5 * Math.PI - 1e-4, 8);
    assertThat(body.step(8, 0)).as("at a shallow angle").isTrue();
    assertThat(body.x()).isCloseTo(400, within(1e-6));
  }

  /** The speeds are worked out from {@code calcNewBotSpeed} of server 1.1.0. */
  @ParameterizedTest
  @CsvSource({
    "8,-8,3 0.5 -0.75 -1.75",
    "8,-0.1,3 0.5 -0.75 -0.1",
    "8,0,0 0",
    "8,4,6 4 4",
    "8,3,6 4 3",
    "8,0.5,6 4 2 0.5",
    "2,-8,0 -1 -2",
    "1,-0.1,-0.5 -0.1",
    "0,0.3,0.3",
    "6.5,Infinity,7.5 8 8"
  })
  void aBotsSpeedFollowsItsTargetSpeed(double start, double target, String speeds) {
    for (int sign = -1; sign <= 1; sign += 2) {
      var bot = new Body(Physics.TANK_ROYALE);
      bot.setField(800, 600);
      bot.place(400, 300, 0, sign * start);
      body.copyFrom(bot);
      double y = 300;
      for (String text : speeds.split(" ", -1)) {
        double speed = sign * Double.parseDouble(text);
        y += speed;
        bot.step(sign * target, 0);
        body.replay(speed, 0);
        assertThat(new double[] {bot.velocity(), bot.y(), body.velocity(), body.y()})
            .containsExactly(new double[] {speed, y, speed, y}, within(1e-9));
      }
    }
  }

  @Test
  void cutsAPowerAsTheEnginesDo() {
    assertThat(Physics.bulletSpeed(5)).isEqualTo(11);
    assertThat(Physics.bulletDamage(5)).isEqualTo(16);
    assertThat(Physics.gunHeat(5)).isEqualTo(1.6);
  }

  @ParameterizedTest
  @CsvSource({
    "0,8,1",
    "7.5,9,8",
    "8,9,8",
    "8,0,6",
    "8,-8,6",
    "-1,8,0.5",
    "1,-8,-0.5",
    "-2,8,0",
    "1,0,0",
    "3,3.5,3.5"
  })
  void changesVelocityByTheRules(double velocity, double wanted, double next) {
    assertThat(Physics.CLASSIC.nextVelocity(velocity, wanted)).isCloseTo(next, within(1e-12));
  }

  @Test
  void cutsATurnToWhatTheOldVelocityAllows() {
    body.place(400, 300, 0, 8);
    body.step(0, -1);
    assertThat(Math.toDegrees(body.headingRadians())).isCloseTo(356, within(1e-9));
  }

  @Test
  void measuresItsMovementAndItsRoomAroundAPoint() {
    // Due north of the centre, heading 30 degrees south of east.
    body.place(400, 500, Math.toRadians(120), 8);
    assertThat(body.lateralVelocity(400, 100)).isCloseTo(4 * Math.sqrt(3), within(1e-9));
    assertThat(body.advancingVelocity(400, 100)).isCloseTo(4, within(1e-9));
    assertThat(body.orbitRoomRadians(400, 100, 1)).isCloseTo(Math.asin(383.0 / 400), within(1e-9));
  }

  @Test
  void refusesNaNAndAStepWithNoField() {
    assertThatThrownBy(() -> body.place(1, 1, Double.NaN, 0))
        .hasMessageContaining("headingRadians");
    assertThatThrownBy(() -> body.step(0, Double.NaN)).hasMessageContaining("wantedTurnRadians");
    assertThatThrownBy(() -> body.roomAhead(0)).hasMessageContaining("direction");
    assertThatThrownBy(() -> new Body().step(1, 0)).hasMessageContaining("setField");
  }

  private boolean step(Row before, Row after, double wanted) {
    body.place(before.x(), before.y(), before.heading(), before.velocity());
    return body.step(wanted, Angles.relative(after.heading() - before.heading()));
  }

  private void assertAt(Row row) {
    assertThat(new double[] {body.x(), body.y(), body.velocity()})
        .as("%s", row)
        .containsExactly(new double[] {row.x(), row.y(), row.velocity()}, within(1e-4));
  }
}
