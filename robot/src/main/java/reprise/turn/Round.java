package reprise.turn;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import reprise.gun.Platform;
import reprise.internal.Require;

/**
 * What is known as a round starts. An adapter fills it in. It starts as the first round of a duel
 * of 35, with the usual cooling rate. Each setter refuses a bad value by its name.
 */
public final class Round {
  private final Platform platform;
  private final double width;
  private final double height;
  private int number;
  private int rounds = 35;
  private double coolingRate = 0.1;
  private int others = 1;
  private List<String> teammates = Collections.emptyList();
  private long seed;

  /** Starts a round of a game, on a field of this size. */
  public Round(Platform platform, double width, double height) {
    Require.field(width, height);
    this.platform = Objects.requireNonNull(platform, "platform");
    this.width = width;
    this.height = height;
  }

  /** Sets which round of how many this is, counted from 0. Round 0 starts a new battle. */
  public Round setNumber(int number, int rounds) {
    this.number = Require.between("number", number, 0, Integer.MAX_VALUE);
    this.rounds = Require.between("rounds", rounds, 1, Integer.MAX_VALUE);
    return this;
  }

  /** Sets the heat that a gun loses in a tick. */
  public Round setCoolingRate(double coolingRate) {
    this.coolingRate =
        Require.between("coolingRate", coolingRate, Double.MIN_NORMAL, Double.MAX_VALUE);
    return this;
  }

  /**
   * Sets how many robots there are besides ours, and which of them are on our side. Sentries do not
   * count.
   */
  public Round setOthers(int others, String... teammates) {
    this.others = Require.between("others", others, teammates.length, Integer.MAX_VALUE);
    this.teammates = Collections.unmodifiableList(Arrays.asList(teammates.clone()));
    return this;
  }

  /** Sets the seed of the tactics' chance. The same seeds and turns give the same orders. */
  public Round setSeed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Returns the game. */
  public Platform platform() {
    return platform;
  }

  /** Returns the field's width. */
  public double width() {
    return width;
  }

  /** Returns the field's height. */
  public double height() {
    return height;
  }

  /** Returns the round's number, counted from 0. */
  public int number() {
    return number;
  }

  /** Returns the number of rounds in the battle. */
  public int rounds() {
    return rounds;
  }

  /** Returns the heat that a gun loses in a tick. */
  public double coolingRate() {
    return coolingRate;
  }

  /** Returns how many robots start besides ours, teammates included. */
  public int others() {
    return others;
  }

  /** Returns the names of our teammates. */
  public List<String> teammates() {
    return teammates;
  }

  /** Returns the seed of the tactics' chance. */
  public long seed() {
    return seed;
  }
}
