package reprise.bench.fit.gun;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import reprise.bench.BadInputException;
import reprise.bench.output.Progress;
import reprise.internal.features.FeatureLog;
import reprise.internal.model.Table;
import reprise.internal.vote.Shot;

/**
 * Fits the models inside the real gun. Many duels are replayed side by side, each by a gun that
 * searches and learns as it would in a battle, while all climb the models that they share. So the
 * fit finds what is worth knowing beforehand, and leaves the rest to be learned from each enemy.
 */
public final class GunFit {
  /** What the pattern gun's dozen paths are enough to fit. */
  static final Set<Table> PATTERN_TABLES = EnumSet.of(Table.MEANS, Table.COVARIANCES);

  private static final int SIDE_BY_SIDE = 24;
  private static final int SHOTS_IN_A_ROW = 8;
  private static final int SHOTS_PER_STEP = 192;

  /** The first step's size. It falls evenly, to this share of itself. */
  private static final double RATE = 0.03;

  private static final double LAST_RATE_SHARE = 0.03;

  private final GunModels models = GunModels.unfitted();
  private final List<Backpropagation> slopes = new ArrayList<>();
  private final List<ModelAscent> climbers = new ArrayList<>();
  private final Random random = new Random(1);
  private final long allShots;
  private long shots;

  private GunFit(long allShots, Set<Table> tables) {
    this.allShots = allShots;
    for (int gun = 0; gun < models.both().size(); gun++) {
      Set<Table> climbed = EnumSet.copyOf(tables);
      climbed.remove(Table.COVARIANCES);
      if (gun == 0) {
        climbed.retainAll(PATTERN_TABLES);
      }
      slopes.add(new Backpropagation(models.both().get(gun), gun));
      climbers.add(new ModelAscent(models.both().get(gun), climbed));
    }
  }

  /** Fits some tables, in so many passes over the duels. The same duels give the same models. */
  public static GunModels fit(List<RecordedDuel> duels, Set<Table> tables, int passes) {
    long shots = duels.stream().mapToLong(RecordedDuel::shots).sum();
    if (passes * shots < SHOTS_PER_STEP) {
      throw new BadInputException(
          "one step of a fit takes %d shots, but all passes over the fitted recordings have %d"
              .formatted(SHOTS_PER_STEP, passes * shots));
    }
    GunFit fit = new GunFit(passes * shots, tables);
    try (Progress progress = new Progress("fit", (long) passes * duels.size())) {
      for (int pass = 0; pass < passes; pass++) {
        List<Spread> spreads = fit.pass(duels, progress);
        for (int gun = 0; tables.contains(Table.COVARIANCES) && gun < spreads.size(); gun++) {
          spreads.get(gun).writeTo(fit.models.both().get(gun));
        }
      }
    }
    return fit.models;
  }

  private List<Spread> pass(List<RecordedDuel> duels, Progress progress) {
    List<Spread> spreads = List.of(new Spread(), new Spread());
    List<RecordedDuel> shuffled = new ArrayList<>(duels);
    Collections.shuffle(shuffled, random);
    Queue<RecordedDuel> waiting = new ArrayDeque<>(shuffled);
    List<DuelReplay> underWay = new ArrayList<>();
    while (!waiting.isEmpty() || !underWay.isEmpty()) {
      if (!waiting.isEmpty() && underWay.size() < SIDE_BY_SIDE) {
        underWay.add(new DuelReplay(waiting.remove(), models, random.nextInt(2), this::learn));
      }
      for (Iterator<DuelReplay> each = underWay.iterator(); each.hasNext(); ) {
        DuelReplay replay = each.next();
        if (!playOn(replay)) {
          each.remove();
          progress.step();
          for (int gun = 0; gun < spreads.size(); gun++) {
            spreads.get(gun).add(replay.adaptation(gun), replay.duel.shots());
          }
        }
      }
    }
    return spreads;
  }

  private void learn(Shot shot, FeatureLog log) {
    slopes.forEach(gun -> gun.add(shot, log));
  }

  /** Returns whether the duel goes on. */
  private boolean playOn(DuelReplay replay) {
    for (int shot = 0; shot < SHOTS_IN_A_ROW; shot++) {
      if (!replay.fire()) {
        return false;
      }
      if (++shots % SHOTS_PER_STEP == 0) {
        double rate = RATE * Math.max(LAST_RATE_SHARE, 1 - (double) shots / allShots);
        for (int gun = 0; gun < climbers.size(); gun++) {
          climbers.get(gun).step(slopes.get(gun).slopes, rate);
        }
      }
    }
    return true;
  }
}
