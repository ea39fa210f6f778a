package reprise.tactics;

import java.util.Collections;
import org.jspecify.annotations.Nullable;
import reprise.internal.Require;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.firepower.PowerChoice;
import reprise.tactics.internal.gun.GunControl;
import reprise.tactics.internal.gun.OwnTargeting;
import reprise.tactics.internal.gun.RepriseTargeting;
import reprise.tactics.internal.gun.Targeting;
import reprise.tactics.internal.move.Movements;
import reprise.tactics.internal.radar.Radar;
import reprise.tactics.internal.shield.Shield;
import reprise.tactics.internal.team.Reports;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;

/**
 * The chosen tactics through one round. {@link #play} shows the order of a turn, and this class
 * alone decides who has the gun and who drives. A part that was not chosen is null.
 */
final class RoundTactics {
  /** Three skipped turns take each bound on work to its floor. */
  private static final int MOST_SKIPS = 3;

  private final BattleMemory memory;
  private final Choices choices;
  private final World world;
  private final @Nullable Reports reports;
  private final @Nullable Radar radar;
  private final @Nullable Movements movements;
  private final @Nullable Shield shield;
  private final @Nullable Targeting targeting;
  private final @Nullable GunControl gun;

  /** Where we will be in the next tick. */
  private final Body next = new Body();

  RoundTactics(BattleMemory memory, Round round) {
    this.memory = memory;
    choices = memory.choices;
    world = new World(round);
    memory.score.newRound(world);
    memory.meleePower.newRound();
    reports =
        choices.team && world.isInTeam() && world.rules.carriesMessages()
            ? new Reports(round.teammates(), choices.radar, choices.meleeMovement)
            : null;
    radar = choices.radar ? new Radar(world) : null;
    movements = memory.movements == null ? null : new Movements(world, memory.movements);
    shield = choices.shield ? new Shield(world, memory.shield) : null;
    targeting = targeting(memory, world, movements);
    gun = targeting == null ? null : new GunControl(world, targeting);
    if (choices.ownMovement != null) {
      choices.ownMovement.newRound(round);
    }
  }

  Orders play(Turn turn) {
    Orders orders = new Orders();
    read(turn);
    if (radar != null) {
      radar.sweep(orders);
    }
    // Before anybody plans, since this tick's bullet casts shadows.
    fire(orders);
    watch();
    drive(orders);
    aim(orders);
    if (reports != null) {
      orders.broadcast(reports.write(turn, orders.firepower()));
    }
    return orders;
  }

  void paint(Canvas canvas) {
    if (movements != null && movements.applies()) {
      movements.paint(canvas);
    }
    if (shield != null) {
      shield.paint(canvas);
    }
    if (targeting != null) {
      targeting.paint(canvas);
    }
    if (world.enemiesAlive() == 1 && !world.isMelee()) {
      memory.score.paint(canvas);
    }
  }

  private void read(Turn turn) {
    long last = world.tick();
    if (turn.tick() <= last) {
      throw new IllegalArgumentException(
          "tick "
              + turn.tick()
              + " does not follow tick "
              + last
              + ": call newRound as each round starts");
    }
    long skips = Math.max(turn.skippedTurns(), last < 0 ? 0 : turn.tick() - last - 1);
    for (int skip = 0; skip < Math.min(skips, MOST_SKIPS); skip++) {
      memory.onSkippedTurn();
    }
    world.read(turn, reports == null ? Collections.emptyList() : reports.read(turn));
    if (targeting != null) {
      targeting.watch();
    }
  }

  private void fire(Orders orders) {
    if (gun == null) {
      return;
    }
    gun.fire(orders);
    if (movements != null
        && movements.needsShot()
        && world.ticksToCool() == 0
        && GunControl.isClear(world, Physics.MAX_POWER)) {
      orders.fire(Physics.MAX_POWER);
      world.onFired(Physics.MAX_POWER);
    }
  }

  private void watch() {
    if (movements != null) {
      movements.watch();
    }
    if (shield != null) {
      shield.watch();
    }
    memory.score.watch(world, shield != null && shield.isRaised());
    memory.meleePower.watch(world);
  }

  /** The shield comes first, then our movement for so many enemies, and then the author's. */
  private void drive(Orders orders) {
    Orders own = null;
    if (choices.ownMovement != null) {
      own = new Orders();
      choices.ownMovement.move(world.turn(), own);
    }
    if (shield != null && shield.isRaised()) {
      shield.act(orders);
    } else if (movements != null && movements.applies()) {
      movements.move(orders);
    } else if (own != null && own.drives()) {
      orders.drive(own.velocity(), own.turnRadians());
    }
    next.copyFrom(world.me);
    if (orders.drives()) {
      next.step(orders.velocity(), orders.turnRadians());
    } else {
      next.replay(world.me.velocity(), world.trail.turnRadians(world.tick()));
    }
  }

  /** The shield keeps the gun for as long as it has turned it. */
  private void aim(Orders orders) {
    Enemy target = targeting == null ? world.nearest() : targeting.target();
    if (target != null && !orders.turnsGun()) {
      double power = Math.max(0, power(target));
      orders.advisePower(power);
      if (gun != null) {
        gun.aim(target, next, power, orders);
      }
    }
  }

  private double power(Enemy target) {
    if (choices.ownFirepower != null) {
      double power =
          choices.ownFirepower.choose(world.turn(), target.distanceFrom(world.me), target.energy());
      Require.finite("the power that your Firepower chose", power);
      return power;
    }
    if (!choices.firepower) {
      return PowerChoice.plain(world, target);
    }
    return PowerChoice.choose(world, target, memory.score, memory.meleePower);
  }

  private static @Nullable Targeting targeting(
      BattleMemory memory, World world, @Nullable Movements movements) {
    if (memory.gun == null) {
      return memory.choices.ownGun == null ? null : new OwnTargeting(world, memory.choices.ownGun);
    }
    RepriseTargeting ours = new RepriseTargeting(world, memory.gun);
    if (movements != null && memory.choices.surfing) {
      ours.useSurfing(movements.shadows(), movements.path(), memory.score);
    }
    return ours;
  }
}
