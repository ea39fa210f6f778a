package reprise.tactics;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.gun.Gun;
import reprise.gun.MeleeGun;
import reprise.internal.Require;
import reprise.tactics.internal.notes.Notes;
import reprise.turn.Canvas;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;

/**
 * The tactics that you have chosen for a robot. A turn's facts go in, and orders come out.
 *
 * <pre>{@code
 * static final Pilot pilot = Pilot.builder().radar().surfing().gun().build();
 *
 * public void run() {
 *   Classic.attach(this, pilot);
 *   while (true) execute();
 * }
 * }</pre>
 *
 * <p>A part that you leave out gives no orders, so your own code can. Keep the pilot in a static
 * field, since it learns from round to round. The adapter calls {@link #newRound}, {@link #play},
 * {@link #paint} and {@link #warmUp}; call them yourself only to replay turns, or for another game.
 *
 * <p>A pilot reads no clock. Its work in a turn is counted and bounded, and a skipped turn lowers
 * the bound. So the same rounds and turns give the same orders. Not thread safe.
 */
public final class Pilot {
  private final Choices choices;
  private @Nullable BattleMemory memory;
  private @Nullable RoundTactics tactics;
  private @Nullable Rehearsal rehearsal;
  private Notes notes = new Notes();
  private boolean warm;
  private Orders orders = new Orders();

  Pilot(Choices choices) {
    this.choices = choices;
  }

  /** Starts a pilot that has no tactic yet. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the orders of this turn. Your own code can ask them whether a tactic drives, or what
   * power to fire.
   */
  public Orders orders() {
    return orders;
  }

  /**
   * Starts a round. It takes the memory that the round needs, which can take many turns' time.
   * Round 0 starts a new battle, in which our tactics know only the notes that were loaded.
   *
   * @throws IllegalArgumentException if you gave the pilot a gun that was built for the other game
   */
  public void newRound(Round round) {
    Objects.requireNonNull(round, "round");
    choices.requireGunFor(round.platform());
    if (memory == null || round.number() == 0) {
      memory = new BattleMemory(choices, round);
      memory.shield.recall(notes);
    }
    tactics = new RoundTactics(memory, round);
    orders = new Orders();
  }

  /**
   * Takes a turn, and returns its orders.
   *
   * @throws IllegalStateException before the first {@link #newRound}
   * @throws IllegalArgumentException if the turn's tick is not after the last one's
   */
  public Orders play(Turn turn) {
    Objects.requireNonNull(turn, "turn");
    if (tactics == null) {
      throw new IllegalStateException("call newRound before the first turn");
    }
    orders = tactics.play(turn);
    return orders;
  }

  /**
   * Reads what {@link #saveNotes} wrote, in place of any notes that were loaded before. Call it
   * before the battle's first scan. On classic Robocode, {@code Classic.keepNotes} does both.
   *
   * @throws IOException if the notes are damaged or of a later release. Nothing changes then
   */
  public void loadNotes(InputStream in) throws IOException {
    notes = Notes.read(Objects.requireNonNull(in, "in"));
    if (memory != null) {
      memory.shield.recall(notes);
    }
  }

  /**
   * Writes the notes that were loaded, and one on this duel's enemy: whether the shield works
   * against it, how it aims, and what each way to fight has earned before the present round. A note
   * takes about 50 bytes. If not all fit, those of the enemies fought longest ago are left out.
   *
   * @param mostBytes 10 or more
   * @return the bytes written
   */
  public int saveNotes(OutputStream out, int mostBytes) throws IOException {
    Objects.requireNonNull(out, "out");
    Require.between("mostBytes", mostBytes, Notes.LEAST_BYTES, Integer.MAX_VALUE);
    return (memory == null ? notes : memory.shield.notes()).write(out, mostBytes);
  }

  /** Paints what the tactics thought in the newest turn. Until then they do no work for that. */
  public void paint(Canvas canvas) {
    Objects.requireNonNull(canvas, "canvas");
    if (tactics != null) {
      tactics.paint(canvas);
    }
  }

  /**
   * Plays one turn of a made-up battle, so that the JVM compiles the tactics before they are
   * needed. Call it for as long as you have time. The pilot learns nothing from it.
   *
   * @param like a round of the kind to prepare for: of that game, and a duel, a melee or a team
   *     battle
   * @return whether there is more to play
   */
  public boolean warmUp(Round like) {
    if (!warm) {
      Rehearsal battle =
          rehearsal == null ? new Rehearsal(new Pilot(choices.forRehearsal()), like) : rehearsal;
      warm = !battle.playTurn();
      rehearsal = warm ? null : battle;
    }
    return !warm;
  }

  /** Chooses a pilot's parts. Of two choices for the gun or the firepower, the later one counts. */
  public static final class Builder {
    private final Choices choices = new Choices();
    private boolean all;

    private Builder() {}

    /**
     * Chooses all of our tactics, as {@code reprise.Reprise} does, but for a gun, a movement or a
     * firepower that you give in their place.
     */
    public Builder all() {
      all = true;
      return this;
    }

    /** Locks the radar on a single enemy, and sweeps over all robots in a melee. */
    public Builder radar() {
      choices.radar = true;
      return this;
    }

    /**
     * Drives by wave surfing while one enemy is left and no teammate {@link #team reports}, and
     * looks for the enemy if it is out of sight.
     */
    public Builder surfing() {
      choices.surfing = true;
      return this;
    }

    /**
     * Drives by minimum risk while several enemies are left or a teammate {@link #team reports},
     * and looks for the enemies if need be.
     */
    public Builder meleeMovement() {
      choices.meleeMovement = true;
      return this;
    }

    /**
     * Stands still in a duel and shoots the enemy's bullets down, for as long as it can foretell
     * them. Meanwhile it has both the body and the gun. If your own code drives off, it gives up.
     * It does nothing on Tank Royale.
     */
    public Builder shield() {
      choices.shield = true;
      return this;
    }

    /**
     * Plays together with the teammates that chose this too. In each turn it broadcasts a {@code
     * byte[]} with our place, our scans and our bullets, and reads theirs. The radars then share
     * the enemies out, and the melee movement dodges the teammates' bullets. The fight counts as a
     * melee for as long as such a teammate lives. It does nothing outside a team or on Tank Royale.
     */
    public Builder team() {
      choices.team = true;
      return this;
    }

    /**
     * Chooses each shot's power by the score to expect, and in a melee holds fire while no shot
     * pays. Without this the power is 1.95, or less if a kill needs less or the robot cannot spare
     * it. See also {@link Orders#advisedPower}.
     */
    public Builder firepower() {
      choices.firepower = true;
      choices.ownFirepower = null;
      return this;
    }

    /** Has your code choose each shot's power. */
    public Builder firepower(Firepower firepower) {
      choices.ownFirepower = Objects.requireNonNull(firepower, "firepower");
      return this;
    }

    /** Aims and fires our gun, sized to the battle. It holds fire for a teammate in the way. */
    public Builder gun() {
      return gun(true, null, null);
    }

    /**
     * Aims and fires a {@code MeleeGun} that you have built, with settings of yours or to save and
     * load it. The pilot makes all its calls but those two.
     */
    public Builder gun(MeleeGun gun) {
      return gun(true, Objects.requireNonNull(gun, "gun"), null);
    }

    /**
     * Aims and fires a gun of yours, or a {@code PatternGun}. It gets every scan of the target, and
     * is asked to aim in the last two ticks before each shot. It holds fire by aiming at NaN. Its
     * headings are in the game's own unit.
     *
     * <p>Such a gun watches one enemy. In a melee it is shown the nearest, and gets a {@code
     * newRound} whenever that becomes another robot.
     */
    public Builder gun(Gun gun) {
      return gun(false, null, Objects.requireNonNull(gun, "gun"));
    }

    private Builder gun(boolean ours, @Nullable MeleeGun meleeGun, @Nullable Gun ownGun) {
      choices.gun = ours;
      choices.meleeGun = meleeGun;
      choices.ownGun = ownGun;
      return this;
    }

    /** Has a movement of yours drive in every turn in which none of our chosen tactics does. */
    public Builder movement(Movement movement) {
      choices.ownMovement = Objects.requireNonNull(movement, "movement");
      return this;
    }

    /**
     * Makes the pilot. It takes its memory as the first round starts.
     *
     * @throws IllegalStateException if your movement could never drive
     */
    public Pilot build() {
      if (choices.ownMovement != null && choices.surfing && choices.meleeMovement) {
        throw new IllegalStateException(
            "your movement would never drive: leave out surfing() or meleeMovement()");
      }
      Choices chosen = choices.copy();
      if (all) {
        chosen.fillIn();
      }
      return new Pilot(chosen);
    }
  }
}
