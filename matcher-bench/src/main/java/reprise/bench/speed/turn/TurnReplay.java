package reprise.bench.speed.turn;

import java.util.List;
import reprise.internal.Angles;
import reprise.physics.Physics;
import reprise.tactics.Pilot;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;

/**
 * Plays a recorded battle to a pilot with all the tactics, as often as you like, with the same work
 * each time. The robots move as they did in the recording. The gun obeys the pilot, which fires
 * only along its own aim: with the recorded gun it would have no shots to learn from and no
 * shadows.
 */
public final class TurnReplay {
  /** The engine's {@code Rules.GUN_TURN_RATE}. */
  private static final double GUN_TURN_RADIANS = Math.toRadians(20);

  /** The round is played as the last of so many. */
  private static final int ROUNDS = 35;

  private static final double FIRST_HEAT = 3;

  private final Pilot pilot = Pilot.builder().all().build();
  private final Round round;
  private final List<Turn> turns;
  private int played;
  private int shots;
  private double gunRadians;
  private double gunHeat;

  public TurnReplay(RecordedBattle.Turns battle) {
    round = battle.round();
    turns = battle.turns();
    restart();
  }

  /** Starts the battle again, with a pilot that knows nothing. This takes the pilot's memory. */
  public void restart() {
    pilot.newRound(round.setNumber(0, ROUNDS));
    pilot.newRound(round.setNumber(ROUNDS - 1, ROUNDS));
    played = 0;
    shots = 0;
    gunRadians = 0;
    gunHeat = FIRST_HEAT;
  }

  /** Returns the battle's length. */
  public int turns() {
    return turns.size();
  }

  /** Returns the shots that the pilot has fired since the start. */
  public int shots() {
    return shots;
  }

  /** Plays the next turn. */
  public Orders playTurn() {
    Orders orders = pilot.play(turns.get(played++).setGun(gunRadians, gunHeat));
    if (orders.firepower() > 0) {
      shots++;
      gunHeat = Physics.gunHeat(orders.firepower());
    }
    gunHeat = Math.max(0, gunHeat - round.coolingRate());
    double turn = Math.max(-GUN_TURN_RADIANS, Math.min(GUN_TURN_RADIANS, orders.gunTurnRadians()));
    gunRadians = Angles.absolute(gunRadians + turn);
    return orders;
  }
}
