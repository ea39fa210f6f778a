package reprise.bench.arena.battle;

import java.io.Serializable;
import reprise.bench.BadInputException;

/** A battle's length, field and gun cooling. The other rules are {@link HouseRules}. */
public record BattleSetup(int rounds, int width, int height, double coolingRate)
    implements Serializable {
  public static final int DEFAULT_WIDTH = 800;
  public static final int DEFAULT_HEIGHT = 600;
  public static final double DEFAULT_COOLING_RATE = 0.1;

  private static final int MAX_ROUNDS = 1_000_000;

  // The bounds of robocode.control.BattlefieldSpecification.
  private static final int MIN_SIDE = 400;
  private static final int MAX_SIDE = 5000;

  // The bound of the window's slider.
  private static final double MAX_COOLING_RATE = 0.7;

  public BattleSetup {
    BadInputException.requireBetween("rounds", rounds, 1, MAX_ROUNDS);
    BadInputException.requireBetween("the field's width", width, MIN_SIDE, MAX_SIDE);
    BadInputException.requireBetween("the field's height", height, MIN_SIDE, MAX_SIDE);
    if (!(coolingRate >= DEFAULT_COOLING_RATE && coolingRate <= MAX_COOLING_RATE)) {
      throw new BadInputException("the cooling rate must be from 0.1 to 0.7, not " + coolingRate);
    }
  }

  /** A battle at the default cooling rate. */
  public BattleSetup(int rounds, int width, int height) {
    this(rounds, width, height, DEFAULT_COOLING_RATE);
  }
}
