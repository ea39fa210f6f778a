package reprise.tactics.internal.move;

import java.util.Random;
import reprise.budget.WorkBound;
import reprise.tactics.internal.danger.DangerModels;
import reprise.tactics.internal.melee.EnemyAims;
import reprise.tactics.internal.melee.MinimumRisk;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.surf.Surfer;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;
import reprise.turn.Orders;
import reprise.turn.Round;

/**
 * Our movements through one round: minimum risk in a melee, surfing once one enemy is left, and a
 * search while none is in sight. All that outlasts a round is in their {@link Memory}.
 */
public final class Movements {
  private final World world;
  private final Memory memory;
  private final Surfer surfer;
  private final MinimumRisk melee;
  private final SearchMovement search;
  private final Drive drive = new Drive();

  /** What the movements keep through a battle. */
  public static final class Memory {
    /** A rehearsal does little work many times, as the JIT counts calls. */
    private static final int REHEARSAL_STEPS = 200;

    private static final int REHEARSAL_ENTRIES = 2000;

    private final boolean surfs;
    private final boolean inMelees;
    private final DangerModels dangerModels;
    private final EnemyAims aims = new EnemyAims();
    private final WorkBound surfing;
    private final WorkBound minimumRisk;

    /** Starts a battle, in which we drive in duels, in melees or in both. */
    public Memory(Round round, boolean surfs, boolean inMelees, boolean rehearsal) {
      this.surfs = surfs;
      this.inMelees = inMelees;
      int enemies = round.others() - round.teammates().size();
      dangerModels =
          new DangerModels(
              rehearsal ? 1 : enemies, rehearsal ? REHEARSAL_ENTRIES : Integer.MAX_VALUE);
      surfing = new WorkBound(rehearsal ? REHEARSAL_STEPS : Surfer.STEPS);
      minimumRisk = new WorkBound(rehearsal ? REHEARSAL_STEPS : MinimumRisk.STEPS);
    }

    /** Lowers the bounds on a tick's work. */
    public void onSkippedTurn() {
      surfing.onSkippedTurn();
      minimumRisk.onSkippedTurn();
    }
  }

  /** Starts a round. */
  public Movements(World world, Memory memory) {
    this.world = world;
    this.memory = memory;
    if (memory.surfs) {
      memory.dangerModels.newRound();
    }
    Random random = new Random(world.round.seed());
    surfer = new Surfer(world, memory.dangerModels, memory.surfing, random);
    melee = new MinimumRisk(world, memory.aims, memory.minimumRisk, random);
    search = new SearchMovement(world, random);
  }

  /** Follows the enemies and their waves. Call it in every tick, whoever drives. */
  public void watch() {
    memory.surfing.onTick();
    memory.minimumRisk.onTick();
    search.watch();
    if (world.isMelee()) {
      melee.watch();
    } else if (memory.surfs) {
      surfer.watch(world.duellist());
      melee.handOver(surfer.waves());
    }
  }

  /** Returns whether a movement was chosen for so many enemies. */
  public boolean applies() {
    return world.isMelee() ? memory.inMelees : memory.surfs;
  }

  /** Gives this tick's order to the body. */
  public void move(Orders orders) {
    Enemy duellist = world.duellist();
    if (duellist != null || world.enemiesAlive() == 0) {
      // A dead enemy's bullets are still in the air.
      surfer.move(duellist, drive);
    } else if (isSearching()) {
      search.move(drive);
    } else {
      melee.move(drive);
    }
    orders.drive(drive.velocity, drive.turnRadians);
  }

  /**
   * Returns whether a search needs a full bullet fired at nothing, to stop the inactivity drain.
   */
  public boolean needsShot() {
    return applies() && isSearching() && search.needsShot();
  }

  /** Returns the worth of bullet shadows, which is none unless we surf. */
  public BulletShadows shadows() {
    return surfer.shadows();
  }

  /** Returns where we are going while we surf. */
  public PlannedPath path() {
    return surfer.path();
  }

  /** Paints the enemies' waves, and where we are going. */
  public void paint(Canvas canvas) {
    if (isSearching()) {
      search.paint(canvas);
    } else if (world.isMelee()) {
      melee.paint(canvas);
    } else {
      surfer.paint(canvas);
    }
  }

  private boolean isSearching() {
    return world.enemiesAlive() > 0 && world.enemyCount() == 0;
  }
}
