package reprise.bench.fit.gun;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import reprise.bench.BadInputException;
import reprise.internal.model.Columns;
import reprise.internal.model.Table;
import reprise.internal.weigh.Gradient;
import reprise.match.Matches;

/** Fits on every other robot by name, and scores on the rest: whole, and with a table left out. */
public final class HeldOutCheck {
  /**
   * A fit's means over the other half's recordings, and the whole fit's lead with its error.
   *
   * @param logBelief that of the k-NN gun in where the enemy went, which is what the fit climbs
   */
  public record Line(
      String fit,
      double hitPercent,
      double hitLead,
      double hitError,
      double logBelief,
      double beliefLead,
      double beliefError) {}

  private record Marks(double hitPercent, double logBelief) {}

  private HeldOutCheck() {}

  /** Returns a line for the whole fit, one for no fit, and one for each table left out. */
  public static List<Line> run(List<RecordedDuel> duels, List<Table> leftOut, int passes) {
    List<String> robots = duels.stream().map(RecordedDuel::robot).distinct().sorted().toList();
    if (robots.size() < 4) {
      throw new BadInputException(
          "a check needs recordings of 4 robots or more, but these are of " + robots.size());
    }
    List<RecordedDuel> fitted = new ArrayList<>();
    List<RecordedDuel> unseen = new ArrayList<>();
    duels.forEach(duel -> (robots.indexOf(duel.robot()) % 2 == 0 ? fitted : unseen).add(duel));
    List<Marks> whole = marks(unseen, GunFit.fit(fitted, EnumSet.allOf(Table.class), passes));
    if (whole.size() < 2) {
      throw new BadInputException(
          "a check needs 2 unfitted recordings in which a shot reaches the target, but has "
              + whole.size());
    }
    List<Line> lines = new ArrayList<>();
    lines.add(line("whole", whole, whole));
    lines.add(line("not fitted", whole, marks(unseen, GunModels.unfitted())));
    for (Table table : leftOut) {
      Set<Table> rest = EnumSet.complementOf(EnumSet.of(table));
      String name = "without " + table.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      lines.add(line(name, whole, marks(unseen, GunFit.fit(fitted, rest, passes))));
    }
    return lines;
  }

  private static List<Marks> marks(List<RecordedDuel> duels, GunModels models) {
    Gradient gradient = new Gradient(Matches.MAX_K, Columns.COUNT);
    List<Marks> marks = new ArrayList<>();
    for (RecordedDuel duel : duels) {
      SummaryStatistics hits = new SummaryStatistics();
      SummaryStatistics beliefs = new SummaryStatistics();
      DuelReplay replay =
          new DuelReplay(
              duel,
              models,
              1,
              (shot, log) -> {
                hits.addValue(shot.hitsAt(shot.offset()) ? 100 : 0);
                beliefs.addValue(
                    gradient.of(shot.paths[1], shot.wave.lowRadians(), shot.wave.highRadians()));
              });
      while (replay.fire()) {
        // The waves do the counting.
      }
      if (hits.getN() > 0) {
        marks.add(new Marks(hits.getMean(), beliefs.getMean()));
      }
    }
    return marks;
  }

  private static Line line(String name, List<Marks> whole, List<Marks> own) {
    SummaryStatistics hitLeads = leads(whole, own, Marks::hitPercent);
    SummaryStatistics beliefLeads = leads(whole, own, Marks::logBelief);
    return new Line(
        name,
        own.stream().mapToDouble(Marks::hitPercent).average().orElse(0),
        hitLeads.getMean(),
        Math.sqrt(hitLeads.getVariance() / own.size()),
        own.stream().mapToDouble(Marks::logBelief).average().orElse(0),
        beliefLeads.getMean(),
        Math.sqrt(beliefLeads.getVariance() / own.size()));
  }

  private static SummaryStatistics leads(
      List<Marks> whole, List<Marks> own, ToDoubleFunction<Marks> mark) {
    SummaryStatistics leads = new SummaryStatistics();
    for (int duel = 0; duel < own.size(); duel++) {
      leads.addValue(mark.applyAsDouble(whole.get(duel)) - mark.applyAsDouble(own.get(duel)));
    }
    return leads;
  }
}
