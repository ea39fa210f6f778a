package reprise.tactics.internal.shield;

import org.jspecify.annotations.Nullable;
import reprise.tactics.internal.notes.Note;
import reprise.tactics.internal.notes.Notes;
import reprise.tactics.internal.world.World;

/**
 * Chooses between the shield and a fight in the open, for each round of a duel. Unless the notes
 * advise against it, a battle starts with a trial of the shield, which is not tried again if that
 * fails. Once it has worked, each round goes to the way that promises the greater share of the
 * score.
 */
public final class ShieldRecord {
  /** The damage that finding the right guess may cost: three of the strongest bullets. */
  private static final double FIRST_ALLOWANCE = 49;

  /** After this many bullets shot down, a guess has been found. What that cost is forgiven. */
  private static final int PROOF = 5;

  /**
   * The allowance from then on. It ends the shield within a round against a gun that is foretold
   * only at times, which the rounds' means would take too long to show.
   */
  private static final double FULL_ALLOWANCE = 55;

  /** Each bullet shot down gives this back. That is 5 in a usual round, which leaves us 92 %. */
  private static final double PER_INTERCEPTION = 0.1;

  /** One round may be given up, and then one in this many. */
  private static final int ROUNDS_PER_RETREAT = 4;

  /** The share that a trial in vain costs, and the one that a working shield takes. */
  private static final double TRIAL_COST = 0.005;

  private static final double SHIELDED_SHARE = 0.985;

  /** The chance that a trial works falls by this factor with each one that has failed. */
  private static final double SECOND_CHANCE = 0.15;

  /** A round that was meant for the shield was fought in the open, if we dealt this much damage. */
  private static final double FOUGHT_OUT = 50;

  final GunReader reader = new GunReader();

  /** Whether the shield has stood until the enemy was spent. */
  boolean hasHeld;

  /** A gun may learn to beat the shield, so only the last few rounds count. */
  private final Earnings shielded = new Earnings(65, 1.5, 7, 7);

  /** It starts low, since a gun that has seen us move may never be foretold again. */
  private final Earnings inTheOpen = new Earnings(130, 13, 1, 20);

  private Notes notes = new Notes();
  private @Nullable String enemy;
  private int failedTrials;

  private boolean failed;
  private boolean tried;
  private int rounds;
  private int retreats;
  private int interceptions;
  private int surprises;
  private double allowance = FIRST_ALLOWANCE;
  private double ourPoints;
  private double theirPoints;

  // The present round.
  private @Nullable World round;
  private boolean startedNear;
  private boolean chosen;
  private double forgiven;

  /** Starts a battle. */
  public ShieldRecord() {}

  /** Takes the notes of earlier battles. They count if the enemy has not been met yet. */
  public void recall(Notes notes) {
    this.notes = notes;
  }

  /** Returns those notes, with one on the enemy of this battle. */
  public Notes notes() {
    if (enemy == null) {
      return notes;
    }
    Note note = new Note();
    note.failedTrials = !failed ? 0 : failedTrials + (tried ? 1 : 0);
    reader.writeTo(note);
    note.oursShielded = (float) shielded.ours;
    note.theirsShielded = (float) shielded.theirs;
    note.oursInTheOpen = (float) inTheOpen.ours;
    note.theirsInTheOpen = (float) inTheOpen.theirs;
    return notes.with(enemy, note);
  }

  /** Counts the last round's points, and starts the next. */
  void onRound(World world) {
    if (round != null) {
      settle(round);
    }
    round = world;
    rounds++;
    forgiven = 0;
    startedNear = false;
    choose(world);
  }

  /** Takes the enemy's name, whenever it is in sight. */
  void meet(String name, World world) {
    if (enemy != null) {
      return;
    }
    enemy = name;
    Note note = notes.of(name);
    if (note != null) {
      shielded.ours = note.oursShielded;
      shielded.theirs = note.theirsShielded;
      inTheOpen.ours = note.oursInTheOpen;
      inTheOpen.theirs = note.theirsInTheOpen;
      failedTrials = note.failedTrials;
      if (failedTrials == 0) {
        reader.readFrom(note);
      } else {
        double gain = SHIELDED_SHARE - inTheOpen.share(0, 0, 1);
        failed = Math.pow(SECOND_CHANCE, failedTrials) * gain < TRIAL_COST;
      }
      choose(world);
    }
  }

  /** Takes whether the round starts with the enemy near. Such a round says little of the shield. */
  void onStart(boolean near) {
    startedNear = near;
  }

  /** Whether to stand behind the shield, as far as the score goes. */
  boolean pays() {
    return chosen && !failed;
  }

  /** Whether the shield has been seen to work in this battle. */
  boolean proven() {
    return interceptions >= PROOF;
  }

  void onInterception() {
    if (++interceptions == PROOF) {
      forgiven = round == null ? 0 : round.damageTaken();
      allowance = FULL_ALLOWANCE;
    } else {
      allowance = Math.min(FULL_ALLOWANCE, allowance + PER_INTERCEPTION);
    }
  }

  /** Takes a hit. Before the proof, a second that no guess explains ends the trial. */
  void onHit(double damage, boolean explained) {
    allowance -= damage;
    surprises += explained ? 0 : 1;
    if (allowance < 0 || (surprises > 1 && !proven())) {
      fail();
    }
  }

  /**
   * Takes a round in which the enemy came too near, or would not spend its energy. It is only bad
   * luck if that was early in a round that started near, or if the enemy passed by and the shield
   * has held before.
   */
  void onRetreat(boolean early, boolean passedBy) {
    if (!(early && startedNear)
        && !(passedBy && hasHeld)
        && retreats++ * ROUNDS_PER_RETREAT > rounds) {
      fail();
    }
  }

  /** Drops the shield for the rest of the battle. */
  void fail() {
    failed = true;
    tried = true;
  }

  /** A trial that the notes allow is made, whatever the shield earned when it last failed. */
  private void choose(World world) {
    int left = Math.max(1, world.round.rounds() - world.round.number());
    chosen =
        !failed
            && ((failedTrials > 0 && !proven())
                || shielded.share(ourPoints, theirPoints, left)
                    >= inTheOpen.share(ourPoints, theirPoints, left));
  }

  private void settle(World over) {
    boolean won = over.enemiesAlive() == 0;
    double ours = over.rules.duelPoints(over.damageDealt(), won ? 1 : 0);
    double theirs = over.rules.duelPoints(over.damageTaken(), won ? 0 : 1);
    ourPoints += ours;
    theirPoints += theirs;
    if (chosen && !startedNear) {
      shielded.add(ours, theirs - forgiven);
    }
    if (!chosen || over.damageDealt() > FOUGHT_OUT) {
      inTheOpen.add(ours, theirs);
    }
  }
}
