package reprise.tactics;

import org.jspecify.annotations.Nullable;
import reprise.gun.Gun;
import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import reprise.gun.Platform;

/** The parts that an author has chosen for a {@link Pilot}. */
final class Choices {
  boolean radar;
  boolean surfing;
  boolean meleeMovement;
  boolean shield;
  boolean firepower;
  boolean team;

  /** Whether our targeting aims: with {@link #meleeGun}, or else with a gun sized to the battle. */
  boolean gun;

  @Nullable MeleeGun meleeGun;
  @Nullable Gun ownGun;
  @Nullable Movement ownMovement;
  @Nullable Firepower ownFirepower;

  /** Whether the parts only play a {@link Rehearsal}, and so are as small as can be. */
  boolean rehearsal;

  /** Chooses every tactic of ours that no part of the author's stands in for. */
  void fillIn() {
    radar = true;
    shield = true;
    firepower = true;
    team = true;
    surfing |= ownMovement == null;
    meleeMovement |= ownMovement == null;
    gun = ownGun == null;
  }

  void requireGunFor(Platform game) {
    Platform builtFor =
        meleeGun != null
            ? meleeGun.platform()
            : ownGun instanceof PatternGun ? ((PatternGun) ownGun).platform() : game;
    if (builtFor != game) {
      throw new IllegalArgumentException(
          "the gun was built for "
              + builtFor
              + ": give its builder platform(Platform."
              + game
              + ")");
    }
  }

  Choices copy() {
    Choices copy = new Choices();
    copy.radar = radar;
    copy.surfing = surfing;
    copy.meleeMovement = meleeMovement;
    copy.shield = shield;
    copy.firepower = firepower;
    copy.team = team;
    copy.gun = gun;
    copy.meleeGun = meleeGun;
    copy.ownGun = ownGun;
    copy.ownMovement = ownMovement;
    copy.ownFirepower = ownFirepower;
    copy.rehearsal = rehearsal;
    return copy;
  }

  /** Our parts alone. The author's must not learn from a made-up battle. */
  Choices forRehearsal() {
    Choices ours = copy();
    ours.gun |= ownGun instanceof PatternGun;
    ours.meleeGun = null;
    ours.ownGun = null;
    ours.ownMovement = null;
    ours.ownFirepower = null;
    ours.rehearsal = true;
    return ours;
  }
}
