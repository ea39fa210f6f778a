package reprise.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Holds every matcher to a plain search, through eviction, wrap-around, breaks and ties. */
class MatcherPropertiesTest {
  record Match(long frame, int score) {}

  @Property(seed = "1", tries = 150)
  void matchersAgreeWithPlainSearches(
      @ForAll Mover mover,
      @ForAll @IntRange(min = 1, max = 128) int window,
      @ForAll @IntRange(min = 1, max = 700) int spare,
      @ForAll @IntRange(min = 1, max = 40) int k,
      @ForAll long seed) {
    fight(mover, window, window + spare, k, seed, 60);
  }

  @Property(seed = "2", tries = 10)
  void theyAgreeInLogsOfManyBlocksAndColumns(@ForAll Mover mover, @ForAll long seed) {
    fight(mover, 16, 9000, 8, seed, 40);
  }

  /** A search in every tick starts from the last one's matches and scores. */
  @Property(seed = "3", tries = 15)
  void theTreeAgreesWithNaiveTickAfterTick(
      @ForAll Mover mover, @ForAll @IntRange(min = 1, max = 128) int window, @ForAll long seed) {
    var random = new Random(seed);
    FrameLog log = FrameLog.builder().capacity(window + 1 + random.nextInt(1500)).build();
    Matcher naive = MatcherKind.NAIVE.create(log, window);
    Matcher tree = MatcherKind.TREE.create(log, window);
    int k = 1 + random.nextInt(12);
    for (int tick = 0; tick < 3000; tick++) {
      if (random.nextInt(300) == 0) {
        log.markBreak();
      }
      mover.append(log, random);
      int horizon = 5 + random.nextInt(2);
      List<Match> found = find(tree, horizon, k);
      if (tick % 7 == 0) {
        assertThat(found).isEqualTo(find(naive, horizon, k));
      }
    }
  }

  @Property(seed = "4", tries = 15)
  void aBoundedTreeKeepsToItsWorkAndIsExactWhenItSaysSo(
      @ForAll Mover mover, @ForAll @IntRange(min = 1, max = 64) int window, @ForAll long seed) {
    var random = new Random(seed);
    FrameLog log = FrameLog.builder().capacity(window + 600 + random.nextInt(900)).build();
    Matcher naive = MatcherKind.NAIVE.create(log, window);
    var tree = new TreeMatcher(log, window);
    var out = new Matches(6);
    int exactSearches = 0;
    for (int tick = 1; tick <= 2000; tick++) {
      mover.append(log, random);
      if (tick % 5 == 0) {
        int work = random.nextInt(1 << random.nextInt(20));
        boolean exact = tree.find(5, work, out);
        assertThat(tree.work()).isLessThanOrEqualTo(work);
        assertTrueScores(
            list(out), candidates(log, window, 5, List.of()), frame -> score(log, window, frame));
        if (exact) {
          assertThat(list(out)).isEqualTo(find(naive, 5, 6));
          exactSearches++;
        }
      }
    }
    // Where the last matches are perfect and the newest, a search needs no work.
    assertThat(exactSearches).isBetween(1, mover == Mover.STILL ? 400 : 399);
  }

  private static void fight(Mover mover, int window, int capacity, int k, long seed, int searches) {
    var random = new Random(seed);
    FrameLog log = FrameLog.builder().capacity(capacity).weights(1, random.nextInt(4)).build();
    Matcher naive = MatcherKind.NAIVE.create(log, window);
    Matcher earlyAbort = MatcherKind.EARLY_ABORT.create(log, window);
    Matcher rolling = MatcherKind.ROLLING.create(log, window);
    Matcher tree = MatcherKind.TREE.create(log, window);
    Matcher suffixArray = MatcherKind.SUFFIX_ARRAY.create(log, window);
    Matcher indexed = MatcherKind.INDEXED.create(log, window);
    var breaks = new ArrayList<Long>();
    for (int search = 0; search < searches; search++) {
      // Mostly a frame or a few, and sometimes more than the whole log.
      int frames = random.nextInt(4) > 0 ? random.nextInt(4) : random.nextInt(capacity * 5 / 4 + 1);
      boolean everyTick = random.nextBoolean();
      for (int frame = 0; frame < frames; frame++) {
        if (random.nextInt(150) == 0) {
          log.markBreak();
          breaks.add(log.newest() + 1);
        }
        mover.append(log, random);
        if (everyTick) {
          rolling.update();
          tree.update();
          suffixArray.update();
        }
      }
      breaks.removeIf(frame -> frame < log.oldest());
      int horizon = 1 + random.nextInt(30);
      List<Long> candidates = candidates(log, window, horizon, breaks);

      List<Match> best = best(candidates, k, frame -> score(log, window, frame));
      assertThat(find(naive, horizon, k)).isEqualTo(best);
      assertThat(find(earlyAbort, horizon, k)).isEqualTo(best);
      assertThat(find(rolling, horizon, k)).isEqualTo(best);
      assertThat(find(tree, horizon, k)).isEqualTo(best);

      List<Match> longest = best(candidates, k, frame -> unmatched(log, window, frame));
      List<Match> symbolic = find(suffixArray, horizon, k);
      assertThat(symbolic.stream().map(Match::score).toList())
          .isEqualTo(longest.stream().map(Match::score).toList());
      assertThat(symbolic.stream().filter(match -> match.score() == 0).toList())
          .isEqualTo(longest.stream().filter(match -> match.score() == 0).toList());
      assertTrueScores(symbolic, candidates, frame -> unmatched(log, window, frame));

      List<Match> ranked = find(indexed, horizon, k);
      assertTrueScores(ranked, candidates, frame -> score(log, window, frame));
      if (log.size() - window < 40) {
        assertThat(ranked).isEqualTo(best);
      }
    }
  }

  private static void assertTrueScores(
      List<Match> found, List<Long> candidates, LongToIntFunction score) {
    List<Long> frames =
        found.stream().map(Match::frame).distinct().filter(candidates::contains).toList();
    assertThat(found).isEqualTo(best(frames, found.size(), score));
  }

  private static List<Long> candidates(FrameLog log, int window, int horizon, List<Long> breaks) {
    return LongStream.rangeClosed(log.oldest() + window - 1, log.newest() - horizon)
        .filter(
            frame -> breaks.stream().noneMatch(first -> first > frame && first <= frame + horizon))
        .boxed()
        .toList();
  }

  private static List<Match> best(List<Long> frames, int k, LongToIntFunction score) {
    return frames.stream()
        .map(frame -> new Match(frame, score.applyAsInt(frame)))
        .sorted(Comparator.comparingInt(Match::score).thenComparingLong(match -> -match.frame()))
        .limit(k)
        .toList();
  }

  private static int score(FrameLog log, int window, long frame) {
    int sum = 0;
    for (int back = 0; back < window; back++) {
      sum += Math.abs(log.fixedVelocity(frame - back) - log.fixedVelocity(log.newest() - back));
      sum += Math.abs(log.fixedTurn(frame - back) - log.fixedTurn(log.newest() - back));
    }
    return sum;
  }

  private static int unmatched(FrameLog log, int window, long frame) {
    int length = 0;
    while (length < window && log.symbol(frame - length) == log.symbol(log.newest() - length)) {
      length++;
    }
    return window - length;
  }

  private static List<Match> find(Matcher matcher, int horizon, int k) {
    var out = new Matches(k);
    matcher.find(horizon, out);
    return list(out);
  }

  private static List<Match> list(Matches out) {
    return IntStream.range(0, out.size())
        .mapToObj(i -> new Match(out.frame(i), out.score(i)))
        .toList();
  }
}
