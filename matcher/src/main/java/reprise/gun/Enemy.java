package reprise.gun;

import org.jspecify.annotations.Nullable;
import reprise.internal.scan.Sighting;
import reprise.internal.scan.Track;
import reprise.internal.vote.Trust;
import reprise.physics.Physics;

/** What a {@link MeleeGun} keeps of one enemy, whether or not that has a gun at present. */
final class Enemy {
  /** What has been learned of an enemy in one kind of battle. */
  static final class Learned {
    final Enemy enemy;

    /** Its gun, while it has one. */
    @Nullable PatternGun gun;

    /** How far that gun's confidence has held in duels. */
    Trust inDuels = new Trust();

    /** A saved gun. While there is a gun, this is what that has loaded. */
    byte @Nullable [] saved;

    /** Whether the robot has loaded a file since the memory was last shared out. */
    boolean hasFile;

    private Learned(Enemy enemy) {
      this.enemy = enemy;
    }
  }

  final Sighting robot;

  /** Its newest scan and its turn, which are enough for circular aim. */
  final Track track;

  final Learned ofMelees = new Learned(this);
  final Learned ofDuels = new Learned(this);

  /** The shots at it. Those of earlier rounds count for less. */
  double shots;

  /** The last two rounds in which it was scanned, counted from 1. */
  int lastRound;

  int earlierRound;

  Enemy(Sighting robot, Physics physics) {
    this.robot = robot;
    track = new Track(physics);
  }

  Learned learned(boolean inMelee) {
    return inMelee ? ofMelees : ofDuels;
  }
}
