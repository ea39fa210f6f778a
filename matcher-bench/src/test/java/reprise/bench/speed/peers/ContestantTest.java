package reprise.bench.speed.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Feed;
import reprise.bench.speed.workload.Input;

/** Each contestant returns what it should, through eviction, breaks, ties and the feed's wrap. */
class ContestantTest {
  private static final int FRAMES = 500;

  /** Enough for a kd-tree to split several times. */
  private static final int DEEP_FRAMES = 2000;

  private static final int WINDOW = 8;
  private static final int K = 5;
  private static final int TICKS = 4500;
  private static final Recording CIGARET = Recording.of(Samples.CIGARET, ReadOptions.STANDARD);

  private record Match(long frame, int score) {}

  @ParameterizedTest
  @EnumSource(
      names = {"EARLY_ABORT", "ROLLING", "TREE", "OBJECT_LIST", "BOXED_LISTS", "FASTUTIL_LISTS"})
  void exactContestantsReturnWhatNaiveDoes(ContestantKind kind) throws IOException {
    for (Input input : List.of(Input.RECORDING, Input.PERIOD_TWO)) {
      beside(
          new Case(kind, FRAMES, WINDOW, K, input),
          ContestantKind.NAIVE,
          (found, naive) -> assertThat(found).hasSize(K).isEqualTo(naive));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theKdTreeFindsTheLowestScores(Input input) throws IOException {
    for (int window : new int[] {3, WINDOW}) {
      Case of = new Case(ContestantKind.KD_TREE, DEEP_FRAMES, window, K, input);
      beside(of, ContestantKind.NAIVE, ContestantTest::assertSameButForTies);
    }
  }

  @ParameterizedTest
  @EnumSource
  void bothKnnSearchesFindTheSameDistances(Input input) throws IOException {
    for (int k : new int[] {1, 30, 200}) {
      Case of = new Case(ContestantKind.KNN_KD_TREE, DEEP_FRAMES, WINDOW, k, input);
      beside(of, ContestantKind.KNN, ContestantTest::assertSameButForTies);
    }
  }

  @Test
  void aNeighbourIsHeldAndOldEnough() throws IOException {
    Feed feed = new Feed(new Case(ContestantKind.KNN, FRAMES, WINDOW, FRAMES), CIGARET);
    Contestant search = feed.fill();
    for (long newest = FRAMES; newest < 2 * FRAMES; newest++) {
      assertThat(tick(feed, search).stream().map(Match::frame).sorted().toList())
          .isEqualTo(
              LongStream.rangeClosed(newest - FRAMES + 1, newest - Contestant.HORIZON)
                  .boxed()
                  .toList());
    }
  }

  @ParameterizedTest
  @EnumSource
  void bothReplaysFindTheSameHits(Input input) throws IOException {
    Case of = new Case(ContestantKind.REPLAY, DEEP_FRAMES, WINDOW, 30, input);
    Feed feed = new Feed(of, CIGARET, TICKS);
    Feed sameFeed = new Feed(of.with(ContestantKind.REPLAY_STEPS), CIGARET, TICKS);
    Replays leaps = (Replays) feed.fill();
    Replays steps = (Replays) sameFeed.fill();
    int paths = 0;
    int hit = 0;
    int agreed = 0;
    for (int tick = 0; tick < 200; tick++) {
      assertThat(feed.tick(leaps)).isEqualTo(sameFeed.tick(steps)).isEqualTo(of.k());
      for (int path = 0; path < of.k(); path++, paths++) {
        hit += steps.lowRadians[path] <= steps.highRadians[path] ? 1 : 0;
        // About 5 units, which is what PlayItForward promises.
        double tolerance = (steps.highRadians[path] - steps.lowRadians[path]) / 8;
        agreed +=
            isNear(leaps.lowRadians[path], steps.lowRadians[path], tolerance)
                    && isNear(leaps.highRadians[path], steps.highRadians[path], tolerance)
                ? 1
                : 0;
      }
    }

    assertThat(hit).isGreaterThan(paths * 8 / 10);
    // Noise changes its velocity as no robot can, also while the wave crosses it.
    assertThat(agreed).isGreaterThan(paths * (input == Input.NOISE ? 90 : 98) / 100);
  }

  @ParameterizedTest
  @EnumSource
  void everyAimIsAWholeOne(Input input) throws IOException {
    Feed feed = new Feed(new Case(ContestantKind.AIM, FRAMES, WINDOW, K, input), CIGARET, TICKS);
    Contestant aim = feed.fill();
    for (int tick = 0; tick < TICKS; tick++) {
      assertThat(feed.tick(aim)).isOne();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyInputHasShots(Input input) throws IOException {
    try (RowReader rows = input.open(CIGARET)) {
      assertThat(new RecordedFrames(rows, FRAMES, ContestantKind.AIM).scenes)
          .filteredOn(RecordedFrames.Scene::fired)
          .hasSizeBetween(25, 32)
          .allMatch(scene -> scene.power() == 3);
    }
  }

  @Test
  void theStringSearchFindsTheNewestMatchesOfTheLongestHalvedKeys() throws IOException {
    for (int k : new int[] {1, 50}) {
      Feed feed = new Feed(new Case(ContestantKind.STRING, FRAMES, WINDOW, k), CIGARET);
      StringSearch search = (StringSearch) feed.fill();
      for (int tick = 0; tick < TICKS; tick++) {
        assertThat(tick(feed, search)).isEqualTo(halvedKeyMatches(search, k));
      }
    }
  }

  @Test
  void theLimitMovesEveryFrameEachTick() throws IOException {
    Feed feed = new Feed(new Case(ContestantKind.LIMIT, FRAMES, WINDOW, 1), CIGARET);
    CopyLimit limit = (CopyLimit) feed.fill();
    for (int tick = 0; tick < FRAMES + 7; tick++) {
      feed.tick(limit);
    }

    assertThat(limit.frame(0)).isEqualTo(FRAMES + 7);
  }

  @Test
  void aShortRecordingIsNeverLooped() throws IOException {
    int frames = Samples.rows(Samples.CIGARET).size() - 4;
    Feed feed = new Feed(new Case(ContestantKind.NAIVE, frames, WINDOW, 1), CIGARET);

    assertThat(feed.size()).isEqualTo(frames).isLessThan(TICKS);
    assertThatIllegalArgumentException().isThrownBy(feed::fill);
  }

  private static void beside(
      Case of, ContestantKind control, BiConsumer<List<Match>, List<Match>> check)
      throws IOException {
    Feed feed = new Feed(of, CIGARET, TICKS);
    Feed sameFeed = new Feed(of.with(control), CIGARET, TICKS);
    Contestant contestant = feed.fill();
    Contestant other = sameFeed.fill();
    for (int tick = 0; tick < TICKS; tick++) {
      // Long lists are slow to compare.
      if (of.k() <= K || tick % 10 == 0) {
        check.accept(tick(feed, contestant), tick(sameFeed, other));
      } else {
        assertThat(feed.tick(contestant)).isEqualTo(sameFeed.tick(other));
      }
    }
  }

  /** Frames that tie may come in any order, and those that tie with the last may differ. */
  private static void assertSameButForTies(List<Match> found, List<Match> expected) {
    assertThat(found.stream().map(Match::score).toList())
        .isEqualTo(expected.stream().map(Match::score).toList());
    int last = expected.get(expected.size() - 1).score;
    assertThat(found.stream().filter(match -> match.score < last).toList())
        .containsExactlyInAnyOrderElementsOf(
            expected.stream().filter(match -> match.score < last).toList());
    assertThat(found.stream().map(Match::frame).distinct().count()).isEqualTo(found.size());
  }

  /** Two paths without a hit agree too. */
  private static boolean isNear(double one, double other, double tolerance) {
    return one == other || Math.abs(one - other) < tolerance;
  }

  private static List<Match> tick(Feed feed, Contestant contestant) {
    Contestant.Search search = (Contestant.Search) contestant;
    return IntStream.range(0, feed.tick(search))
        .mapToObj(rank -> new Match(search.frame(rank), search.score(rank)))
        .toList();
  }

  private static List<Match> halvedKeyMatches(StringSearch search, int k) {
    var log = search.log;
    List<Match> matches = new ArrayList<>();
    for (long frame = log.newest(); frame >= log.oldest(); frame--) {
      int length = 0;
      while (length < 64
          && frame - length >= log.oldest()
          && log.symbol(frame - length) == log.symbol(log.newest() - length)) {
        length++;
      }
      if (length > 0 && log.canReplay(frame, Contestant.HORIZON)) {
        matches.add(new Match(frame, 64 - Integer.highestOneBit(length)));
      }
    }
    return matches.stream().sorted((a, b) -> Integer.compare(a.score, b.score)).limit(k).toList();
  }
}
