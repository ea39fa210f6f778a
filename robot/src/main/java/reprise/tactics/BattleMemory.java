package reprise.tactics;

import org.jspecify.annotations.Nullable;
import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import reprise.tactics.internal.firepower.ExpectedScore;
import reprise.tactics.internal.firepower.MeleePower;
import reprise.tactics.internal.gun.BattleGun;
import reprise.tactics.internal.move.Movements;
import reprise.tactics.internal.shield.ShieldRecord;
import reprise.turn.Round;

/** What the chosen tactics keep from one round of a battle to the next. */
final class BattleMemory {
  final Choices choices;
  final ExpectedScore score = new ExpectedScore();
  final MeleePower meleePower = new MeleePower();
  final ShieldRecord shield = new ShieldRecord();
  final Movements.@Nullable Memory movements;
  final @Nullable BattleGun gun;

  BattleMemory(Choices choices, Round first) {
    this.choices = choices;
    movements =
        choices.surfing || choices.meleeMovement
            ? new Movements.Memory(first, choices.surfing, choices.meleeMovement, choices.rehearsal)
            : null;
    gun = choices.gun ? new BattleGun(meleeGun(choices, first)) : null;
  }

  /** Lowers every bound on a tick's work. */
  void onSkippedTurn() {
    if (movements != null) {
      movements.onSkippedTurn();
    }
    if (gun != null) {
      gun.onSkippedTurn();
    }
    if (choices.ownGun instanceof PatternGun) {
      ((PatternGun) choices.ownGun).turnSkipped();
    }
  }

  private static MeleeGun meleeGun(Choices choices, Round first) {
    if (choices.meleeGun != null) {
      return choices.meleeGun;
    }
    return choices.rehearsal ? BattleGun.smallest(first) : BattleGun.sizedFor(first);
  }
}
