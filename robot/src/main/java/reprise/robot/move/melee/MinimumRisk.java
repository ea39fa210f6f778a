package reprise.robot.move.melee;

import java.awt.Graphics2D;
import java.util.Random;
import reprise.robot.steer.Candidates;
import reprise.robot.steer.Order;
import reprise.robot.world.World;

/**
 * The melee movement. It plays a {@link Leg} to each of {@link Dodging}'s points, and to points on
 * wider and narrower rings. It takes the one with the least damage to expect: from the {@link
 * MeleeWaves} on the way, and by the {@link Risk} of where it leads.
 */
public final class MinimumRisk {
  /** The search stops after this long, which only code that is not yet compiled should take. */
  public static final long NANOS = 380_000;

  private static final double[] RADII = {Dodging.RADIUS, 110, 180, 20};

  /** A goal is kept this far from the edges. */
  private static final double EDGE = 24;

  private static final double CRASH_DAMAGE = 2;

  /** Shots that we did not see are on their way to where we were. */
  private static final double LINGERING = 0.25;

  private static final double LINGERING_REACH = 50;

  /** What the place where we lingered keeps of its past at each tick. */
  private static final double KEEP = 0.9;

  private final World world;
  private final long mostNanos;
  private final Random random;
  private final MeleeWaves waves;
  private final Risk risk;
  private final Leg leg = new Leg();
  private final Candidates candidates = new Candidates(RADII.length * Dodging.POINTS);

  private long startNanos;
  private double goalX;
  private double goalY;
  private double lingeredX;
  private double lingeredY;

  /** Starts a round. */
  public MinimumRisk(World world, EnemyAims aims, long mostNanos, Random random) {
    this.world = world;
    this.mostNanos = mostNanos;
    this.random = random;
    waves = new MeleeWaves(world, aims);
    risk = new Risk(world);
    goalX = lingeredX = world.me.x();
    goalY = lingeredY = world.me.y();
  }

  /** Takes each tick of a melee. */
  public void watch() {
    startNanos = System.nanoTime();
    waves.update();
    lingeredX += (1 - KEEP) * (world.me.x() - lingeredX);
    lingeredY += (1 - KEEP) * (world.me.y() - lingeredY);
  }

  /** Writes this tick's order. */
  public void move(Order order) {
    risk.prepare();
    double least = damageTo(goalX, goalY);
    int first = random.nextInt(Dodging.POINTS);
    candidates.clear();
    for (int ring = 0; ring < RADII.length; ring++) {
      for (int i = 0; i < Dodging.POINTS && (ring + i == 0 || hasTime()); i++) {
        // Five points on, so that a search that is cut short has looked all round.
        int point = (first + 5 * i) % Dodging.POINTS;
        double x = clear(Dodging.x(world.me, point, RADII[ring]), world.width);
        double y = clear(Dodging.y(world.me, point, RADII[ring]), world.height);
        double damage = damageTo(x, y);
        candidates.add(x, y, damage);
        if (damage < least) {
          least = damage;
          goalX = x;
          goalY = y;
        }
      }
    }
    Leg.drive(world.me, goalX, goalY, order);
  }

  /** Paints the waves, and the points that were weighed. */
  public void paint(Graphics2D graphics) {
    waves.paint(graphics);
    candidates.paint(graphics);
  }

  private boolean hasTime() {
    return System.nanoTime() - startNanos < mostNanos;
  }

  private double damageTo(double x, double y) {
    leg.play(world.me, x, y);
    for (int i = 0; i < world.enemyCount(); i++) {
      leg.stopAt(world.enemy(i).body);
    }
    double dx = (leg.endX() - lingeredX) / LINGERING_REACH;
    double dy = (leg.endY() - lingeredY) / LINGERING_REACH;
    double later = risk.at(leg.endX(), leg.endY()) * (1 + LINGERING / (1 + dx * dx + dy * dy));
    return later + waves.damageAlong(leg) + (leg.crashes ? CRASH_DAMAGE : 0);
  }

  private static double clear(double position, double side) {
    return Math.max(EDGE, Math.min(side - EDGE, position));
  }
}
