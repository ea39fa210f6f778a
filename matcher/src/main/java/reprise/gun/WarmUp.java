package reprise.gun;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;

/**
 * A made-up battle that runs all of a gun's code, so that the JVM loads and compiles it. The JIT
 * leaves out a branch that it has never seen taken, and starts again in the middle of the battle if
 * one is. So this enemy does everything: it stands, crashes, rams, goes unseen and is disabled.
 */
final class WarmUp {
  /** The gun that is exercised is small, so that it comes to use its index and to evict. */
  static final int CAPACITY = 9000;

  /** The JIT counts calls, so many small aims teach it sooner than a few large ones. */
  private static final int BUDGET = PatternGun.Builder.MIN_BUDGET;

  /** Half of what a robot has before its first turn, when a turn has only one millisecond. */
  static final int SLICE_MILLIS = 150;

  private static final int SAVED_BYTES = 300;
  private static final int ROUNDS = 14;
  private static final int ROUND_TICKS = 700;

  /**
   * The first slice may not get much further than this, and an aim is the slowest thing in a cold
   * turn. So the first round is short, and follows a whole aim's wave from every tick.
   */
  private static final int FIRST_ROUND_TICKS = 300;

  private static final int TICKS_PER_SHOT = 16;
  private static final double WIDTH = 800;
  private static final double HEIGHT = 600;

  // Static, as what the JVM has compiled is. The engine loads each robot's classes apart.
  private static @Nullable WarmUp underWay;
  private static boolean over;

  private final PatternGun gun;
  private final Random random = new Random(1);
  private final Body enemy = new Body();
  private int round;
  private int tick;
  private double myX;
  private double myY;
  private double power;
  private double aimedHeading;
  private double wantedVelocity;
  private double wantedTurnRadians;

  WarmUp(PatternGun gun) {
    this.gun = gun;
    enemy.setField(WIDTH, HEIGHT);
  }

  /** Plays the next slice of the one battle that all guns share. */
  static synchronized void runSlice(int millis) {
    if (!over) {
      long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
      WarmUp battle = underWay == null ? new WarmUp(smallGun()) : underWay;
      over = battle.runUntil(deadlineNanos);
      underWay = over ? null : battle;
    }
  }

  static PatternGun smallGun() {
    return PatternGun.builder().capacity(CAPACITY).budget(BUDGET).build();
  }

  /** Goes on with the battle, for one tick at least, and returns whether it is over. */
  boolean runUntil(long deadlineNanos) {
    do {
      if (++tick == 1) {
        startRound();
      }
      moveAndScan();
      if (round == 0) {
        gun.aim(myX, myY, power);
        gun.ensemble().follow();
      } else {
        // One round fires more than the waves' pool holds, and the one before aims in every tick.
        fireAndAim(round == 2 ? 3 : TICKS_PER_SHOT, round == 1);
      }
      if (tick == (round == 0 ? FIRST_ROUND_TICKS : ROUND_TICKS)) {
        round++;
        tick = 0;
      }
    } while (round < ROUNDS && System.nanoTime() - deadlineNanos < 0);
    return round == ROUNDS;
  }

  private void startRound() {
    gun.newRound(WIDTH, HEIGHT);
    if (round == 1) {
      saveAndLoad();
    }
    myX = within(WIDTH);
    myY = within(HEIGHT);
    power = Physics.MAX_POWER * random.nextDouble();
    boolean pointBlank = round == 1;
    enemy.place(
        pointBlank ? myX : within(WIDTH), pointBlank ? myY : within(HEIGHT), round % 2 * round, 0);
  }

  private void saveAndLoad() {
    try {
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      gun.save(saved, SAVED_BYTES);
      gun.load(new ByteArrayInputStream(saved.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void moveAndScan() {
    if (random.nextInt(20) == 0) {
      wantedVelocity = Physics.MAX_SPEED * (random.nextInt(5) - 2) * (0.4 + random.nextDouble());
      wantedTurnRadians = random.nextInt(3) == 0 ? 0 : 0.3 * (random.nextDouble() - 0.5);
    }
    enemy.step(wantedVelocity, wantedTurnRadians);
    if (random.nextInt(200) > 0) {
      double headingRadians = enemy.headingRadians();
      double energy = Math.max(0, ROUND_TICKS - TICKS_PER_SHOT - tick);
      gun.scan(tick, myX, myY, enemy.x(), enemy.y(), headingRadians, enemy.velocity(), energy);
    }
  }

  private void fireAndAim(int ticksPerShot, boolean aimsAlways) {
    if (tick % ticksPerShot == 0 && tick > 4 * TICKS_PER_SHOT) {
      gun.fired(power, aimedHeading);
    }
    if (aimsAlways || (tick + 1) % ticksPerShot == 0) {
      gun.gunHeat(ticksPerShot - tick % ticksPerShot, 1);
      aimedHeading = gun.aim(myX, myY, power).heading();
    }
  }

  private double within(double size) {
    return Physics.HALF_WIDTH + (size - 2 * Physics.HALF_WIDTH) * random.nextDouble();
  }
}
