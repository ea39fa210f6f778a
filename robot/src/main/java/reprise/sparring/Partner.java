package reprise.sparring;

import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import reprise.classic.Classic;
import reprise.tactics.Movement;
import reprise.tactics.Pilot;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.steer.Orbit;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;
import robocode.AdvancedRobot;

/** A target that watches its enemy and reacts, a tick at a time. It never fires. */
public abstract class Partner extends AdvancedRobot {
  /** The distance that {@link #circle} leans towards. */
  private static final double DISTANCE = 450;

  // The engine loads each robot's classes apart, so no two partners share these.
  private static final Steering STEERING = new Steering();
  private static final Pilot PILOT = Pilot.builder().radar().movement(STEERING).build();

  final Random random = new Random();
  final Drive drive = new Drive();

  private final Orbit orbit = new Orbit();

  Partner() {}

  /** Writes this tick's {@link #drive}. */
  abstract void move(World world, Enemy enemy);

  @Override
  public final void run() {
    STEERING.partner = this;
    Classic.attach(this, PILOT);
    while (true) {
      execute();
    }
  }

  /** Steers for the robot of the present round. */
  private static final class Steering implements Movement {
    private @Nullable Partner partner;
    private @Nullable World world;

    @Override
    public void newRound(Round round) {
      world = new World(round);
      Objects.requireNonNull(partner).random.setSeed(round.seed());
      partner.orbit.setField(round.width(), round.height(), 0);
    }

    @Override
    public void move(Turn turn, Orders orders) {
      World known = Objects.requireNonNull(world);
      known.read(turn);
      Drive drive = Objects.requireNonNull(partner).drive;
      drive.stop();
      if (known.enemyCount() > 0) {
        partner.move(known, known.enemy(0));
      }
      orders.drive(drive.velocity, drive.turnRadians);
    }
  }

  /** Circles the enemy, clockwise for a side of +1, and slides along the walls. */
  final void circle(World world, Enemy enemy, int side, double speed) {
    orbit.setCentre(enemy.body.x(), enemy.body.y());
    orbit.steer(world.me, side, 1 - enemy.distanceFrom(world.me) / DISTANCE, speed, drive);
  }
}
