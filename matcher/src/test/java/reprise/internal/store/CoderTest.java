package reprise.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CoderTest {
  @Property(seed = "1", tries = 300)
  void readsAllThatWasWrittenBeforeTheBytesWereSpent(
      @ForAll long seed, @ForAll @IntRange(max = 600) int bytes) {
    Random random = new Random(seed);
    int digits = 1 + random.nextInt(20);
    Coder writer = Coder.writer(bytes);
    NumberModel model = new NumberModel();
    List<Integer> written = new ArrayList<>();
    for (int count = 0; count < 300; count++) {
      int number = random.nextInt(1 << digits) >> random.nextInt(digits);
      number *= random.nextBoolean() ? 1 : -1;
      assertThat(model.signed(writer, number)).isEqualTo(number);
      if (!writer.isSpent()) {
        written.add(number);
      }
    }
    byte[] file = writer.finish();

    Coder reader = Coder.reader(file);
    model = new NumberModel();
    List<Integer> read = new ArrayList<>();
    for (int count = 0; count < 300; count++) {
      int number = model.signed(reader, 0);
      if (!reader.isSpent()) {
        read.add(number);
      }
    }
    assertThat(file.length).isLessThanOrEqualTo(bytes);
    assertThat(read).isEqualTo(written);
  }

  @Test
  void aRareEventCostsLittleMoreThanItsEntropy() {
    Random random = new Random(1);
    Coder coder = Coder.writer(10_000);
    int[] odds = new int[1];
    for (int count = 0; count < 80_000; count++) {
      coder.bit(odds, 0, random.nextInt(16) == 0);
    }
    // One in 16 has 0.337 bits.
    assertThat(coder.finish().length).isBetween(3300, 3500);
  }
}
