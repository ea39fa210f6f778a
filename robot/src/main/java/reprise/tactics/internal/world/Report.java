package reprise.tactics.internal.world;

import reprise.turn.Turn;

/** A teammate's account of one of its turns. */
public final class Report {
  public final String sender;

  /** Its state, and what it saw of the enemies and of bullets. */
  public final Turn turn;

  /** The power that it fired in that turn, or 0. */
  public final double firepower;

  /** Whether its radar takes a share of the enemies. */
  public final boolean sharesRadar;

  /** Whether it gets out of the way of our bullets. */
  public final boolean dodges;

  /** Makes one. */
  public Report(String sender, Turn turn, double firepower, boolean sharesRadar, boolean dodges) {
    this.sender = sender;
    this.turn = turn;
    this.firepower = firepower;
    this.sharesRadar = sharesRadar;
    this.dodges = dodges;
  }
}
