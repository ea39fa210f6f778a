package reprise.tactics.internal.surf;

import static reprise.tactics.internal.surf.Course.CLOCKWISE;
import static reprise.tactics.internal.surf.Course.DRIVES;
import static reprise.tactics.internal.surf.Course.GO;
import static reprise.tactics.internal.surf.Course.MOST_TICKS;

import java.util.Arrays;
import java.util.Random;

/** Random changes to the commands of a {@link Course}. */
final class Variations {
  private static final int LONGEST_DETOUR = 5;
  private static final int LONGEST_RESTYLE = 20;

  /** Those of Knuth's 64-bit linear congruential generator. */
  private static final long MULTIPLIER = 6364136223846793005L;

  private static final long INCREMENT = 1442695040888963407L;

  private long state;

  Variations(Random random) {
    state = random.nextLong();
  }

  /** Writes new commands from a tick on: two or three drives within a stage of some length. */
  void redraw(byte[] commands, int from, int ticks) {
    if (from >= MOST_TICKS) {
      return;
    }
    int style = nextInt(2) == 0 ? commands[from] / DRIVES : nextInt(Course.STYLES);
    int drive = otherDrive(nextInt(DRIVES));
    int start = from;
    for (int legs = nextInt(3) == 0 ? 3 : 2; legs > 0 && start < MOST_TICKS; legs--) {
      Arrays.fill(commands, start, MOST_TICKS, (byte) (style * DRIVES + drive));
      start += 1 + nextInt(Math.max(1, from + ticks + ticks / 4 - start));
      drive = otherDrive(drive);
    }
  }

  /** Makes a small change within so many ticks, and returns the first tick that it touched. */
  int nudge(byte[] commands, int ticks) {
    int from = nextInt(Math.max(1, Math.min(ticks, MOST_TICKS - LONGEST_RESTYLE)));
    switch (nextInt(4)) {
      case 0:
        return moveSwitch(commands, from);
      case 1:
        int style = nextInt(Course.STYLES);
        for (int tick = from + nextInt(LONGEST_RESTYLE); tick >= from; tick--) {
          commands[tick] = (byte) (style * DRIVES + commands[tick] % DRIVES);
        }
        return from;
      case 2:
        int drive = otherDrive(commands[from] % DRIVES);
        for (int tick = from + nextInt(LONGEST_DETOUR); tick >= from; tick--) {
          commands[tick] = (byte) (commands[tick] / DRIVES * DRIVES + drive);
        }
        return from;
      default:
        // All that follows comes a tick sooner or later.
        int later = nextInt(2);
        System.arraycopy(commands, from + 1 - later, commands, from + later, MOST_TICKS - from - 1);
        return from;
    }
  }

  /** Draws from the generator's high bits. {@link Random} locks and divides at every draw. */
  int nextInt(int bound) {
    state = state * MULTIPLIER + INCREMENT;
    return (int) (((state >>> Integer.SIZE) * bound) >>> Integer.SIZE);
  }

  /** Moves the next change of drive by a tick. */
  private int moveSwitch(byte[] commands, int from) {
    int tick = from;
    while (tick < MOST_TICKS - 2 && commands[tick] % DRIVES == commands[tick + 1] % DRIVES) {
      tick++;
    }
    int later = nextInt(2);
    commands[tick + later] = commands[tick + 1 - later];
    return tick;
  }

  /** One of the two others among going clockwise, going anticlockwise and braking. */
  private int otherDrive(int drive) {
    if ((drive & GO) == 0) {
      return nextInt(2) == 0 ? GO : GO | CLOCKWISE;
    }
    return nextInt(2) == 0 ? drive ^ CLOCKWISE : drive & ~GO;
  }
}
