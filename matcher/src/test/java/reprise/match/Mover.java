package reprise.match;

import java.util.Random;

/** Made-up enemies that are hard on a matcher. */
enum Mover {
  STILL,
  PERIOD_TWO,
  /** Few different frames, so many ties. */
  COARSE,
  /** Stands for a long time, then moves for a long time, so that blocks fill and drain. */
  PHASES,
  NOISE;

  void append(FrameLog log, Random random) {
    long frame = log.newest() + 1;
    switch (this) {
      case STILL -> log.append(0, 0, false);
      case PERIOD_TWO -> log.append(frame % 2 == 0 ? 0 : 1, frame % 2 * 0.1, false);
      case COARSE -> log.append(8 * random.nextInt(2), random.nextInt(8) == 0 ? 0.07 : 0, false);
      case PHASES -> (frame / 400 % 2 == 0 ? STILL : NOISE).append(log, random);
      case NOISE -> log.append(random.nextDouble(-9, 9), random.nextDouble(-0.2, 0.2), false);
    }
  }
}
