package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.Recording;
import reprise.Recording.Row;

/** A robot that aims after every scan, as the README's does. */
class HotGunTest {
  private static final List<Row> CRAZY =
      Recording.read(Recording.CRAZY).stream().filter(row -> row.energy() > 0).limit(1500).toList();
  private static final double POWER = 2;

  /** The last is a battle with a cooling rate of 0.3, which its first two shots give away. */
  @ParameterizedTest
  @CsvSource({"14,true,1", "14,true,0", "5,false,1"})
  void firesAsAGunWhoseAimsAreAllWhole(int reloadTicks, boolean usualRate, int delay) {
    // A search that is cut short would gain from the earlier ones, so these have work to spare.
    PatternGun gun = PatternGun.builder().budget(10_000_000).build();
    PatternGun whole = PatternGun.builder().budget(10_000_000).wholeAims().build();
    Gun circular = SimpleGun.CIRCULAR.create(Platform.CLASSIC);
    int cheap = 0;
    for (int i = 1; i <= CRAZY.size(); i++) {
      Row row = CRAZY.get(i - 1);
      List.of(gun, whole, circular).forEach(row::showTo);
      boolean fires = i % reloadTicks == 0;
      if (fires && delay == 1) {
        List.of(gun, whole).forEach(each -> each.fired(POWER));
      }
      int scanWork = gun.workSpent();
      double heading = gun.aimHeading(row.myX(), row.myY(), POWER, delay);
      double wholeHeading = whole.aimHeading(row.myX(), row.myY(), POWER, delay);
      if (gun.workSpent() == scanWork && whole.workSpent() > scanWork) {
        cheap++;
        assertThat(heading).isEqualTo(circular.aimHeading(row.myX(), row.myY(), POWER, delay));
      }
      // The first shot that comes early is the fallback's, so from there the two have learned
      // apart.
      if (usualRate && (i + delay + 1) % reloadTicks < 2) {
        assertThat(heading).isEqualTo(wholeHeading);
      }
      if (fires && delay == 0) {
        List.of(gun, whole).forEach(each -> each.fired(POWER));
      }
    }
    double share = (reloadTicks - 3.0 + delay) / reloadTicks;
    assertThat((double) cheap / CRAZY.size()).isCloseTo(share, within(0.06));
  }

  @Test
  void explainsAnAimThatItPutOff() {
    PatternGun gun = PatternGun.builder().build();
    for (Row row : CRAZY.subList(0, 200)) {
      row.showTo(gun);
      if (row.tick() % 14 == 0) {
        gun.fired(POWER);
      }
      gun.aim(row.myX(), row.myY(), POWER);
      if (row.tick() > 150 && row.tick() % 5 == 0) {
        assertThat(gun.explain(1).matches()).hasSize(1);
      }
    }
  }
}
