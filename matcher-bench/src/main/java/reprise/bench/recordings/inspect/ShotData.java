package reprise.bench.recordings.inspect;

import static reprise.bench.recordings.inspect.Compact.rounded;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.gun.Explanation;
import reprise.gun.Route;
import reprise.physics.Physics;

/**
 * One shot as the page reads it: {@code Shot} in {@code data.js}.
 *
 * @param round from 1
 * @param frame the one that it was aimed from
 * @param covered see {@link GuessFactors#covered}
 * @param recorded null if a CSV does not give its heading
 * @param offline null, as {@code reasons} is, if a robot died in the tick of the shot
 */
record ShotData(
    int round,
    int frame,
    double power,
    double speed,
    double damage,
    double distance,
    List<Double> covered,
    @Nullable PassData recorded,
    @Nullable PassData offline,
    @Nullable Reasons reasons) {

  /** A route has a point for every third tick, which keeps a long battle's page small. */
  private static final int STRIDE = 3;

  /** What a pattern gun says of its aim. */
  record Reasons(String gun, double confidence, Compact.Line recent, List<MatchData> matches) {
    static Reasons of(String gun, double confidence, Explanation explanation) {
      return new Reasons(
          gun,
          rounded(confidence, 3),
          line(explanation.recent()),
          explanation.matches().stream().map(MatchData::of).toList());
    }
  }

  /** See {@link Explanation.Match}. */
  record MatchData(String gun, long age, double weight, Compact.Line stretch, Compact.Line replay) {
    static MatchData of(Explanation.Match match) {
      return new MatchData(
          match.gun(),
          match.ageFrames(),
          rounded(match.weight(), 3),
          line(match.stretch()),
          line(match.replay()));
    }
  }

  static ShotData of(
      PlayedRound round,
      int target,
      Launch launch,
      @Nullable Flight recorded,
      @Nullable Flight offline,
      @Nullable Reasons reasons) {
    var factors = new GuessFactors(round, launch, target);
    return new ShotData(
        round.number() + 1,
        launch.frame(),
        rounded(launch.power(), 2),
        rounded(launch.speed(), 3),
        rounded(Physics.bulletDamage(launch.power()), 1),
        rounded(factors.distance(), 0),
        factors.covered().stream().map(factor -> rounded(factor, 3)).toList(),
        recorded == null ? null : PassData.of(round, recorded, target, factors),
        offline == null ? null : PassData.of(round, offline, target, factors),
        reasons);
  }

  private static Compact.Line line(Route route) {
    int last = route.size() - 1;
    int[] kept = IntStream.rangeClosed(0, last).filter(i -> i % STRIDE == 0 || i == last).toArray();
    return new Compact.Line(
        Compact.steps(kept.length, 1, i -> route.x(kept[i])),
        Compact.steps(kept.length, 1, i -> route.y(kept[i])));
  }
}
