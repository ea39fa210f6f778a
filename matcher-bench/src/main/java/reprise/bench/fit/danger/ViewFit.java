package reprise.bench.fit.danger;

import static reprise.tactics.internal.danger.GuessFactorLog.DOUBT;
import static reprise.tactics.internal.danger.GuessFactorLog.FADING;
import static reprise.tactics.internal.danger.GuessFactorLog.SETTINGS;
import static reprise.tactics.internal.danger.GuessFactorLog.WIDTH;

import java.io.IOException;
import java.util.Arrays;
import reprise.bench.fit.Adam;
import reprise.bench.recordings.format.load.Recording;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.DangerWeights;
import reprise.tactics.internal.danger.GuessFactorLog;
import reprise.tactics.internal.danger.Shares;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.SurfingFeatures;

/**
 * Fits the views' settings, and the guesses' prior shares, for the likelihood of the true bullets.
 * A view learns most from the bullets that it explains best, so the views part to suit different
 * guns.
 */
final class ViewFit {
  /** The bullets that the true shares of a recording remember. */
  private static final double MEMORY = 200;

  /** Every view learns this much from every bullet, so that none is left behind. */
  private static final double LEAST_BLAME = 0.02;

  /** A wider kernel would blur the peaks that a gun fires at. */
  private static final double WIDEST = 1.6;

  private static final double HEAVIEST = 30;
  private static final double LEAST_SLOPE = 1e-8;
  private static final double SMALLEST = 1e-7;

  /** No guess starts with less than this share. */
  private static final double LEAST_SHARE = 0.02;

  private final DangerWeights weights;
  private final Adam adam;

  ViewFit(DangerWeights weights) {
    this.weights = weights;
    adam = new Adam(weights.views.length * SETTINGS, LEAST_SLOPE);
  }

  /** Takes one step on a recording. The settings move by about {@code rate}, as logarithms. */
  void learn(Recording recording, double rate) throws IOException {
    Battle battle = new Battle();
    WaveReplay.play(recording, weights, battle);
    if (battle.bullets == 0) {
      return;
    }
    // A long battle counts more than a short one, but not in proportion.
    Arrays.setAll(adam.gradient, i -> adam.gradient[i] / Math.sqrt(battle.bullets));
    double[] moves = adam.step();
    for (int view = 0; view < weights.views.length; view++) {
      double[] settings = weights.views[view];
      for (int i = 0; i < SETTINGS; i++) {
        double moved = settings[i] * Math.exp(rate * moves[view * SETTINGS + i]);
        settings[i] = Math.max(SMALLEST, Math.min(i == WIDTH ? WIDEST : HEAVIEST, moved));
      }
    }
    double[] shares = weights.shares;
    Arrays.setAll(
        shares,
        guess ->
            Math.max(
                LEAST_SHARE,
                shares[guess]
                    + rate / 2 * (battle.blames[guess] / battle.bullets - shares[guess])));
    double all = Arrays.stream(shares).sum();
    Arrays.setAll(shares, guess -> shares[guess] / all);
  }

  /** Adds the slopes of a view's log-likelihood of a bullet, by the logarithms of its settings. */
  private void addSlopes(WaveReplay replay, int view, EnemyWave shot, double offset, double blame) {
    GuessFactorLog log = replay.model.log(view);
    double[] settings = weights.views[view];
    double width = settings[WIDTH] * shot.wave.halfWidthRadians();
    int count = log.nearest.size();
    double[] misses = new double[count];
    double[] densities = new double[count];
    double even = settings[DOUBT] / (2 * shot.wave.reachRadians());
    double density = even;
    double all = settings[DOUBT];
    for (int rank = 0; rank < count; rank++) {
      misses[rank] = Math.abs(log.offset(shot, rank) - offset) / width;
      densities[rank] = log.weight(rank) * Math.exp(-misses[rank]) / (2 * width);
      density += densities[rank];
      all += log.weight(rank);
    }
    double[] gradient = adam.gradient;
    int first = view * SETTINGS;
    gradient[first + DOUBT] += blame * (even / density - settings[DOUBT] / all);
    for (int rank = 0; rank < count; rank++) {
      double pull = blame * (densities[rank] / density - log.weight(rank) / all);
      double distance = log.nearest.distance(rank);
      double[] features = replay.features(log.view.source, log.nearest.age(rank));
      for (int i = 0; i < SurfingFeatures.FEATURES; i++) {
        double difference = settings[i] * (features[i] - shot.features[i]);
        gradient[first + i] -= pull * 4 * difference * difference / (1 + distance * distance);
      }
      double faded = settings[FADING] * log.nearest.age(rank);
      gradient[first + FADING] -= pull * 2 * faded / (1 + faded);
      gradient[first + WIDTH] += blame * densities[rank] / density * (misses[rank] - 1);
    }
  }

  /** What one recording teaches. */
  private final class Battle implements WaveReplay.Learner {
    private final Shares truth = new Shares(weights.shares, MEMORY);
    private final double[] blames = new double[DangerModel.GUESSES];
    private int bullets;

    @Override
    public void learn(WaveReplay replay, EnemyWave shot, double offset) {
      double[] likelihoods = new double[DangerModel.GUESSES];
      double all = 0;
      for (int guess = 0; guess < likelihoods.length; guess++) {
        likelihoods[guess] = replay.model.guesses(shot).bins[guess].at(offset);
        all += truth.of(guess) * likelihoods[guess];
      }
      for (int guess = 0; guess < likelihoods.length; guess++) {
        double blame = truth.of(guess) * likelihoods[guess] / all;
        blames[guess] += blame;
        int view = guess - DangerModel.FIRST_VIEW;
        if (view >= 0 && view < weights.views.length) {
          addSlopes(replay, view, shot, offset, blame + LEAST_BLAME);
        }
      }
      truth.learn(likelihoods, bullets++);
    }
  }
}
