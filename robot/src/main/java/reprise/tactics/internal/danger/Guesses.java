package reprise.tactics.internal.danger;

import reprise.tactics.internal.wave.DangerBins;

/** What each guess expects of one wave, and the {@link DangerNet}'s inputs that come of it. */
public final class Guesses {
  /** By guess: chances that add up to 1. */
  public final DangerBins[] bins = new DangerBins[DangerModel.GUESSES];

  public final float[][] inputs = new float[DangerNet.INPUTS][DangerBins.BINS];
  public final float[] contexts = new float[DangerNet.CONTEXTS];

  /** The bullets that had been seen when these were made. */
  int bullets;

  Guesses() {
    for (int guess = 0; guess < bins.length; guess++) {
      bins[guess] = new DangerBins();
    }
  }
}
