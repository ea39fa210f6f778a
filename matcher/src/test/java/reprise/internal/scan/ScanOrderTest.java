package reprise.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScanOrderTest {
  private static final long ROUND = -1;

  /** The ticks passed on, and {@link #ROUND} for the start of each round after the first. */
  private final List<Long> passed = new ArrayList<>();

  private final ScanOrder order =
      new ScanOrder(
          new ScanOrder.Receiver() {
            @Override
            public void onRound(double width, double height) {
              passed.add(ROUND);
            }

            @Override
            public void onScan(Scan scan) {
              assertThat(scan.energy).isEqualTo((double) scan.tick);
              passed.add(scan.tick);
            }
          });

  private void start() {
    order.newRound(800, 600);
    passed.clear();
  }

  private void scan(long... ticks) {
    for (long tick : ticks) {
      order.scan(tick, 0, 0, 100, 100, 0, 0, (double) tick);
    }
  }

  private record Arrival(long turn, long tick) {}

  @Property(seed = "1", tries = 200)
  void passesEveryTickOnceAndInOrderOnceItHasSeenHowLateScansAre(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = ScanOrder.MAX_WAIT_TICKS) int late) {
    start();
    scan(1, 2 + late, 2);
    start();
    Random random = new Random(seed);
    List<Arrival> arrivals = new ArrayList<>();
    for (long tick = 200; tick > 1; tick--) {
      arrivals.add(new Arrival(tick + random.nextInt(late + 1), tick));
      if (random.nextBoolean()) {
        arrivals.add(new Arrival(tick + random.nextInt(ScanOrder.MAX_LATE_TICKS + 1), tick));
      }
    }
    arrivals.sort(Comparator.comparingLong(Arrival::turn));
    scan(1);
    arrivals.forEach(arrival -> scan(arrival.tick()));
    assertThat(passed).isEqualTo(LongStream.rangeClosed(1, 200).boxed().toList());
  }

  @Test
  void scansInOrderNeverWaitWhateverTheGaps() {
    start();
    scan(1, 2, 10, 10, 18, 60);
    assertThat(passed).containsExactly(1L, 2L, 10L, 18L, 60L);
  }

  @Test
  void givesUpOnAScanThatNeverComes() {
    start();
    scan(1, 3, 2, 5);
    assertThat(passed).containsExactly(1L, 3L);
    assertThat(order.ticksBehind()).isEqualTo(2);
    scan(6);
    assertThat(passed).containsExactly(1L, 3L, 5L, 6L);
  }

  @Test
  void aScanFromLongAgoOrFarAwayStartsARound() {
    start();
    scan(100, 70, 69);
    order.scan(68, 0, 0, 500, 100, 0, 0, 68);
    assertThat(passed).containsExactly(100L, ROUND, 69L, ROUND, 68L);
  }

  @Test
  void takesTheEndsOfTheClock() {
    start();
    scan(Long.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE);
    assertThat(passed).containsExactly(Long.MIN_VALUE, Long.MAX_VALUE, ROUND, Long.MIN_VALUE);
  }
}
