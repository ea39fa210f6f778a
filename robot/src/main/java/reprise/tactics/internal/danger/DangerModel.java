package reprise.tactics.internal.danger;

import reprise.tactics.internal.wave.AimedWave;
import reprise.tactics.internal.wave.DangerBins;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.wave.SurfingFeatures;
import reprise.tactics.internal.wave.WaveListener;

/**
 * Where the enemy fires. It guesses at the enemy's gun in several ways: the {@link SimulatedGuns},
 * a gun for each {@link View} of the past, and chance. {@link Shares} learn in the battle which
 * guesses are right, and a {@link DangerNet}, fitted offline, turns it all into a wave's danger. So
 * the flattener has no switch: the net leans on it as the enemy's hit rate rises.
 */
public final class DangerModel implements WaveListener {
  /** The guesses are the simulated guns, then the views, then chance. */
  public static final int FIRST_VIEW = SimulatedGuns.COUNT;

  private static final int VIEWS = View.values().length;
  private static final int CHANCE = FIRST_VIEW + VIEWS;
  public static final int GUESSES = CHANCE + 1;

  // The net's inputs: each guess by its share, each view alone, two mixtures, and the bin's place.
  private static final int PLAIN_VIEWS = CHANCE;
  public static final int SLOW_MIXTURE = PLAIN_VIEWS + VIEWS;
  private static final int QUICK_MIXTURE = SLOW_MIXTURE + 1;
  private static final int PLACES = QUICK_MIXTURE + 1;

  /** How far off a simulated aim may be, in half widths of our robot. */
  private static final double AIM_WIDTH = 0.5;

  private static final double SLOW_BULLETS = 40;
  private static final double QUICK_BULLETS = 6;

  /** What the count of hits keeps of its past at each wave. */
  private static final double KEEP = 0.997;

  /** The enemy starts with half of the hits that a random gun would have in some twenty shots. */
  private static final double PRIOR_HITS = 1;

  private final GuessFactorLog[] logs = new GuessFactorLog[VIEWS];
  private final SimulatedGuns simulatedGuns;
  private final Shares slow;
  private final Shares quick;
  private final DangerNet net;

  /** By a wave's slot. */
  private final Guesses[] guesses = new Guesses[EnemyWaves.MOST];

  private final DangerBins mixture = new DangerBins();
  private final double[] likelihoods = new double[GUESSES];
  private int bullets;
  private int waves;
  private double hits;
  private double randomHits;

  /** Starts a battle. */
  public DangerModel(DangerWeights weights) {
    this(weights, Integer.MAX_VALUE);
  }

  /** Starts a battle in which no log holds more than so many entries. */
  public DangerModel(DangerWeights weights, int mostEntries) {
    simulatedGuns = new SimulatedGuns(mostEntries);
    int place = 0;
    for (View view : View.values()) {
      logs[place] = new GuessFactorLog(view, weights.views[place], mostEntries);
      place++;
    }
    for (int slot = 0; slot < guesses.length; slot++) {
      guesses[slot] = new Guesses();
    }
    slow = new Shares(weights.shares, SLOW_BULLETS);
    quick = new Shares(weights.shares, QUICK_BULLETS);
    net = new DangerNet(weights.net);
  }

  /** Starts a round. What was learned of the enemy's gun stays. */
  public void newRound(double width, double height) {
    simulatedGuns.newRound(width, height);
  }

  /**
   * Brings a wave's danger up to date with the bullets seen, and returns whether that took work.
   */
  public boolean refresh(EnemyWave shot) {
    if (guesses[shot.slot].bullets == bullets) {
      return false;
    }
    for (int view = 0; view < VIEWS; view++) {
      if (logs[view].view.source == View.Source.BULLETS) {
        recall(view, shot);
      }
    }
    weigh(shot);
    return true;
  }

  /** Returns the share of the enemy's fire that one of the {@link SimulatedGuns} explains. */
  public double share(int gun) {
    return slow.of(gun);
  }

  /** Returns what a wave's danger was made from. */
  public Guesses guesses(EnemyWave shot) {
    return guesses[shot.slot];
  }

  /** Returns a view's log. */
  public GuessFactorLog log(int view) {
    return logs[view];
  }

  @Override
  public void onMoment(SurfingFeatures aimed) {
    simulatedGuns.watch(aimed);
  }

  @Override
  public void onVisit(AimedWave wave, double offset) {
    for (GuessFactorLog log : logs) {
      if (log.view.source == View.Source.TICKS
          || (wave.real && log.view.source == View.Source.SHOTS)) {
        log.add(wave, offset);
      }
    }
  }

  @Override
  public void onFired(SurfingFeatures aimed, EnemyWave shot) {
    DangerBins[] bins = guesses[shot.slot].bins;
    for (int gun = 0; gun < SimulatedGuns.COUNT; gun++) {
      bins[gun].reset(shot.wave, 0);
      bins[gun].add(simulatedGuns.aim(gun, aimed, shot), 1);
      bins[gun].blur(AIM_WIDTH * shot.wave.halfWidthRadians());
      bins[gun].normalise();
    }
    for (int view = 0; view < VIEWS; view++) {
      recall(view, shot);
    }
    bins[CHANCE].reset(shot.wave, 1);
    bins[CHANCE].normalise();
    writePlaces(shot);
    weigh(shot);
  }

  @Override
  public void onFound(EnemyWave shot, double offset, boolean hit) {
    for (int guess = 0; guess < GUESSES; guess++) {
      likelihoods[guess] = guesses[shot.slot].bins[guess].at(offset);
    }
    learn();
    for (GuessFactorLog log : logs) {
      if (log.view.source == View.Source.BULLETS) {
        log.add(shot, offset);
      }
    }
    bullets++;
    hits += hit ? 1 : 0;
  }

  @Override
  public void onPassed(EnemyWave shot) {
    waves++;
    hits *= KEEP;
    double width = 2 * shot.wave.halfWidthRadians();
    randomHits = KEEP * randomHits + Math.min(1, width / shot.wave.maxEscapeRadians());
    if (!shot.found) {
      for (int guess = 0; guess < GUESSES; guess++) {
        likelihoods[guess] =
            1.001 - guesses[shot.slot].bins[guess].between(shot.metLow, shot.metHigh);
      }
      learn();
    }
  }

  private void learn() {
    slow.learn(likelihoods, bullets);
    quick.learn(likelihoods, bullets);
  }

  private void recall(int view, EnemyWave shot) {
    DangerBins bins = guesses[shot.slot].bins[FIRST_VIEW + view];
    logs[view].recall(shot, bins);
    bins.roots(1, guesses[shot.slot].inputs[PLAIN_VIEWS + view]);
    if (logs[view].view.source != View.Source.BULLETS) {
      bins.sharpen();
    }
    bins.normalise();
  }

  private void writePlaces(EnemyWave shot) {
    float[][] inputs = guesses[shot.slot].inputs;
    DangerBins bins = guesses[shot.slot].bins[CHANCE];
    for (int bin = 0; bin < DangerBins.BINS; bin++) {
      float plain = (float) shot.guessFactor(bins.offsetRadians(bin), false);
      float precise = (float) shot.guessFactor(bins.offsetRadians(bin), true);
      inputs[PLACES][bin] = Math.max(-2, Math.min(2, plain));
      inputs[PLACES + 1][bin] = Math.min(2, Math.abs(plain));
      inputs[PLACES + 2][bin] = Math.max(-2, Math.min(2, precise));
      inputs[PLACES + 3][bin] = Math.min(2, Math.abs(precise));
      inputs[PLACES + 4][bin] = Math.max(0, Math.min(1, 4 * (Math.abs(precise) - 1)));
    }
  }

  private void weigh(EnemyWave shot) {
    Guesses made = guesses[shot.slot];
    made.bullets = bullets;
    double simulated = 0;
    double visited = 0;
    for (int guess = 0; guess < CHANCE; guess++) {
      made.bins[guess].roots(slow.of(guess), made.inputs[guess]);
      if (guess < FIRST_VIEW) {
        simulated += slow.of(guess);
      } else if (logs[guess - FIRST_VIEW].view.source != View.Source.BULLETS) {
        visited += slow.of(guess);
      }
    }
    mix(shot, slow, made.inputs[SLOW_MIXTURE]);
    mix(shot, quick, made.inputs[QUICK_MIXTURE]);
    made.contexts[0] = 1;
    made.contexts[1] = (float) Math.min(2, (hits + PRIOR_HITS) / (randomHits + 2 * PRIOR_HITS));
    made.contexts[2] = (float) Math.min(2, Math.log1p(bullets) / 3);
    made.contexts[3] = (float) Math.min(2, Math.log1p(waves) / 4);
    made.contexts[4] = (float) shot.features[SurfingFeatures.FLIGHT];
    made.contexts[5] = (float) shot.features[SurfingFeatures.LATERAL_SPEED];
    made.contexts[6] = (float) simulated;
    made.contexts[7] = (float) visited;
    net.run(made.inputs, made.contexts);
    shot.danger.reset(shot.wave, 0);
    shot.danger.softmax(net.scores);
  }

  /** Writes the logarithm of the guesses' mixture, over an even spread. */
  private void mix(EnemyWave shot, Shares shares, float[] out) {
    mixture.reset(shot.wave, 0);
    for (int guess = 0; guess < GUESSES; guess++) {
      mixture.add(guesses[shot.slot].bins[guess], (float) shares.of(guess));
    }
    for (int bin = 0; bin < DangerBins.BINS; bin++) {
      out[bin] = (float) Math.log(mixture.get(bin) * DangerBins.BINS + 1e-2);
    }
  }
}
