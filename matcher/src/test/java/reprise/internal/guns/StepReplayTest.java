package reprise.internal.guns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import reprise.match.FrameLog;
import reprise.physics.Body;
import reprise.physics.Physics;

class StepReplayTest {
  @Test
  void followsABotThroughAReversal() {
    var bot = new Body(Physics.TANK_ROYALE);
    bot.setField(800, 600);
    bot.place(400, 300, 1, 8);
    var replayed = new Body();
    replayed.copyFrom(bot);
    FrameLog log = FrameLog.builder().capacity(100).build();
    log.append(8, 0, false);
    for (int tick = 1; tick <= 10; tick++) {
      bot.step(-8, 0);
      log.append(bot.velocity(), 0, false);
    }

    for (int moves = 1; moves <= 10; moves++) {
      assertThat(StepReplay.follow(log, 0, moves, replayed)).isTrue();
    }

    assertThat(replayed.distanceTo(bot.x(), bot.y())).isCloseTo(0, within(0.5));
  }
}
