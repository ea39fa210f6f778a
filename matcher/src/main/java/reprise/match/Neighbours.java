package reprise.match;

import reprise.internal.Require;
import reprise.internal.index.Ranking;
import reprise.internal.index.Shortlist;

/**
 * The k nearest points of a {@link KnnIndex}, nearest first. The caller owns it and hands it to
 * every search, so that none allocates. Not thread safe.
 */
public final class Neighbours {
  final Shortlist shortlist;
  final Ranking ranking;
  final double[] values;
  double unit;
  boolean complete;
  boolean clamped;
  int work;

  /** Makes room for {@code k} neighbours, from 1 to {@link Matches#MAX_K}. */
  public Neighbours(int k) {
    values = new double[Require.between("k", k, 1, Matches.MAX_K)];
    shortlist = new Shortlist(k);
    ranking = shortlist.ranking;
  }

  /** Returns k. */
  public int capacity() {
    return values.length;
  }

  /**
   * Returns how many were found: less than k if the index has too few, or the work was too little.
   */
  public int size() {
    return ranking.size();
  }

  /** Returns the number that a neighbour was added with. */
  public double value(int rank) {
    return values[checked(rank)];
  }

  /** Returns a neighbour's distance, as {@link KnnIndex} defines it. */
  public double distance(int rank) {
    return unit * Math.sqrt(ranking.square(checked(rank)));
  }

  /** Returns how many points had been added since a neighbour, at the time of the search. */
  public int age(int rank) {
    return ranking.age(checked(rank));
  }

  /**
   * Returns whether these are certainly the nearest, at their true distances. It is false if the
   * work ran out, or if a feature of the query or of one of these points lay outside its range.
   */
  public boolean isExact() {
    return complete && !clamped;
  }

  /**
   * Returns whether the work was enough. These are then the nearest once every feature is clamped
   * to its range, which is all that a robot that clamps on purpose needs.
   */
  public boolean isComplete() {
    return complete;
  }

  /** Returns the work that the search took. */
  public int work() {
    return work;
  }

  private int checked(int rank) {
    if (rank < 0 || rank >= size()) {
      throw new IndexOutOfBoundsException("rank " + rank + " of " + size() + " neighbours");
    }
    return rank;
  }
}
