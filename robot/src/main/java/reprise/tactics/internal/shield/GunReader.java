package reprise.tactics.internal.shield;

import static reprise.tactics.internal.shield.ForetoldShot.SIGHTS;

import reprise.internal.Angles;
import reprise.physics.Physics;
import reprise.tactics.internal.notes.Note;

/**
 * Foretells the heading of a shot at a robot that stands. Most guns then fire head-on, in one of a
 * few ways, or off that by a fixed amount. The guess that has been right lately wins.
 */
final class GunReader {
  /** No offset, a fixed angle, a fixed guess factor, and a fixed distance beside us. */
  private static final int OFFSETS = 4;

  /** A note numbers a guess as its sight times this, plus its kind of offset. */
  private static final int NOTED_OFFSETS = 8;

  /** A noted guess is tried first, and gives way to one that is right. */
  private static final double NOTED_RECORD = 0.1;

  /** About the error that an {@link Interception} forgives. */
  private static final double TOLERANCE_RADIANS = 1e-4;

  private static final double KEEP = 0.9;

  /** A history is the mean over about so many shots, and counts this much at most. */
  private static final double HISTORY_SHOTS = 200;

  private static final double HISTORY = 0.8;

  /** The record of a guess that has been right three times. */
  private static final double SETTLED = 2.5;

  private static final double HUNCH = 0.05;

  /** What a miss takes off a record. It only decides between guesses that are level. */
  private static final double DOUBT = 0.02;

  /** How fast the usual error follows a greater one, and a smaller one. */
  private static final double RISE = 0.1;

  private static final double FALL = 0.3;

  /** By guess: its record, and its offset. */
  private final double[] records = new double[OFFSETS * SIGHTS];

  /** All sights agree on an enemy that stands. These remember which was right when it moved. */
  private final double[] histories = new double[OFFSETS * SIGHTS];

  private final double[] offsets = new double[OFFSETS * SIGHTS];

  private final boolean[] wasRight = new boolean[OFFSETS * SIGHTS];

  /** Whether any guess has ever been right. */
  private boolean proven;

  private double errorRadians = 1e-6;

  double headingRadians(ForetoldShot shot) {
    return headingRadians(best(), shot);
  }

  /** Notes the best guess. */
  void writeTo(Note note) {
    int best = best();
    note.guess = best % SIGHTS * NOTED_OFFSETS + best / SIGHTS;
    note.offset = (float) offsets[best];
  }

  /** Starts with the guess of a note, as if that had just been right. */
  void readFrom(Note note) {
    int sight = note.guess / NOTED_OFFSETS;
    int kind = note.guess % NOTED_OFFSETS;
    if (sight < SIGHTS && kind < OFFSETS) {
      records[kind * SIGHTS + sight] = NOTED_RECORD;
      offsets[kind * SIGHTS + sight] = note.offset;
    }
  }

  private int best() {
    int best = 0;
    for (int guess = 1; guess < records.length; guess++) {
      best =
          records[guess] + histories[guess] > records[best] + histories[best] + 1e-6 ? guess : best;
    }
    return best;
  }

  /** Takes a shot that did not fly as foretold. A new offset may have changed its side. */
  void doubt(ForetoldShot shot) {
    for (int guess = 0; guess < records.length; guess++) {
      double off = Angles.relative(headingRadians(guess, shot) - shot.triedRadians);
      if (Math.abs(off) < TOLERANCE_RADIANS) {
        records[guess] -= DOUBT;
        offsets[guess] *= records[guess] < SETTLED ? -1 : 1;
      }
    }
  }

  /** How far off it has lately been when it was right, as for a gun with rough trigonometry. */
  double errorRadians() {
    return errorRadians;
  }

  /** Takes the true heading of a shot, and returns whether any guess had it right. */
  boolean learn(ForetoldShot shot, double headingRadians, boolean hit) {
    boolean explained = false;
    double miss = Math.abs(Angles.relative(headingRadians - headingRadians(shot)));
    if (miss < 2 * TOLERANCE_RADIANS) {
      errorRadians += (miss > errorRadians ? RISE : FALL) * (miss - errorRadians);
    }
    for (int guess = 0; guess < records.length; guess++) {
      double offset = Angles.relative(headingRadians - shot.sightsRadians[guess % SIGHTS]);
      // An offset changes its side with our first step aside.
      double foretold = Math.abs(offsets[guess]) * scale(guess, shot);
      double error = (Math.abs(offset) - foretold) / TOLERANCE_RADIANS;
      records[guess] = KEEP * records[guess] + 1 / (1 + error * error);
      histories[guess] += (HISTORY / (1 + error * error) - histories[guess]) / HISTORY_SHOTS;
      boolean right = Math.abs(error) < 2;
      // A guess that has been right keeps its offset through one stray shot.
      if (guess >= SIGHTS && (right || !wasRight[guess])) {
        offsets[guess] = offset / scale(guess, shot);
      }
      wasRight[guess] = right;
      explained |= right;
      proven |= right;
    }
    // With nothing better to go by, the usual sight with this bullet's offset is tried next.
    records[SIGHTS] += hit && !proven ? HUNCH : 0;
    return explained;
  }

  private double headingRadians(int guess, ForetoldShot shot) {
    return shot.sightsRadians[guess % SIGHTS] + offsets[guess] * scale(guess, shot);
  }

  private static double scale(int guess, ForetoldShot shot) {
    if (guess < 2 * SIGHTS) {
      return 1;
    }
    return guess < 3 * SIGHTS ? Math.asin(Physics.MAX_SPEED / shot.speed()) : 1 / shot.distance;
  }
}
