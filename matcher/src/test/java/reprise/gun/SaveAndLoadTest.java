package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Allocations;
import reprise.Recording;
import reprise.Recording.Row;

class SaveAndLoadTest {
  private static final List<Row> CRAZY = Recording.read(Recording.CRAZY);
  private static final List<Row> EARLIER = CRAZY.stream().filter(row -> row.round() < 2).toList();
  private static final List<Row> LATER = CRAZY.stream().filter(row -> row.round() == 2).toList();
  private static final PatternGun TRAINED = gun();

  static {
    Range.hitRate(TRAINED, EARLIER);
  }

  private static PatternGun gun() {
    return PatternGun.builder().capacity(10_000).build();
  }

  private static byte[] saved(PatternGun gun, int mostBytes) throws IOException {
    var out = new ByteArrayOutputStream();
    assertThat(gun.save(out, mostBytes)).isEqualTo(out.size());
    return out.toByteArray();
  }

  private static PatternGun loaded(PatternGun gun, byte[] file) throws IOException {
    gun.load(new ByteArrayInputStream(file));
    return gun;
  }

  private static List<Double> aims(PatternGun gun) {
    return Disorder.NONE.play(gun, LATER, 0).headings();
  }

  private static byte[] withChecksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - Integer.BYTES);
    return ByteBuffer.wrap(file).putInt(file.length - Integer.BYTES, (int) crc.getValue()).array();
  }

  @ParameterizedTest
  @ValueSource(ints = {150, 500})
  void aGunThatHasLoadedOutshootsANewOne(int bytes) throws IOException {
    assertThat(Range.hitRate(loaded(gun(), saved(TRAINED, bytes)), LATER))
        .isGreaterThan(Range.hitRate(gun(), LATER) + 0.05);
  }

  @Test
  void aFileOfVersion1StillTeaches() throws IOException {
    PatternGun gun = gun();
    try (var in = getClass().getResourceAsStream("/saved/version-1.gun")) {
      gun.load(in);
    }
    assertThat(Range.hitRate(gun, LATER)).isGreaterThan(Range.hitRate(gun(), LATER) + 0.05);
  }

  /** The enemy's name comes with the first scan, and the gun is cool in tick 30. */
  @Test
  void aLoadAtTheFirstScanIsReadyForTheFirstShot() throws IOException {
    PatternGun gun = gun();
    gun.newRound(800, 600);
    loaded(gun, saved(TRAINED, 50_000));
    Gun circular = SimpleGun.CIRCULAR.create(Platform.CLASSIC);
    circular.newRound(800, 600);
    LATER.get(3).scanWith(gun);
    LATER.get(3).scanWith(circular);
    assertThat(gun.aimHeading(50, 50, 3, 1)).isEqualTo(circular.aimHeading(50, 50, 3, 1));
    assertThat(gun.explain(20).matches()).isEmpty();

    LATER.subList(4, 29).forEach(row -> row.scanWith(gun));
    gun.aim(50, 50, 3);
    assertThat(gun.explain(20).matches()).hasSize(20);
    assertThat(Range.hitRate(gun, LATER.subList(32, LATER.size())))
        .isGreaterThan(Range.hitRate(gun(), LATER) + 0.05);
  }

  @Test
  void aLoadLateInARoundLeavesItsFramesForTheNext() throws IOException {
    PatternGun gun = gun();
    LATER.subList(0, 40).forEach(row -> row.showTo(gun));
    loaded(gun, saved(TRAINED, 50_000));
    LATER.get(40).showTo(gun);
    gun.aim(50, 50, 3);
    assertThat(gun.explain(20).matches()).hasSizeLessThan(20);
    assertThat(Range.hitRate(gun, LATER)).isGreaterThan(Range.hitRate(gun(), LATER) + 0.05);
  }

  @Test
  void logsLoadedFramesWithoutAllocating() throws IOException {
    List<PatternGun> guns = new ArrayList<>();
    for (int run = 0; run < 4; run++) {
      guns.add(loaded(gun(), saved(TRAINED, 500)));
    }
    var next = guns.iterator();
    assertThat(Allocations.bytesOf(() -> next.next().newRound(800, 600))).isZero();
  }

  @Test
  void oneScanLogsOnlyATicksWorthOfThem() throws IOException {
    PatternGun gun = gun();
    gun.newRound(800, 600);
    loaded(gun, saved(TRAINED, 50_000));
    LATER.subList(23, 26).forEach(row -> row.scanWith(gun));
    gun.aim(400, 300, 0.1);
    assertThat(gun.explain(100).matches()).hasSizeBetween(1, 100 / 2 + 12);
  }

  @Test
  void keepsWithinEveryLimitAndLoadsWhatFitted() throws IOException {
    for (int bytes = 10; bytes < 90; bytes++) {
      byte[] file = saved(TRAINED, bytes);
      assertThat(file).hasSize(bytes);
      loaded(PatternGun.builder().capacity(200).build(), file).newRound(800, 600);
    }
    assertThat(saved(TRAINED, Integer.MAX_VALUE).length).isBetween(200, 1000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> saved(TRAINED, 9))
        .withMessageContaining("mostBytes");
  }

  @Test
  void savingChangesNothingAndAnEmptyGunTeachesNothing() throws IOException {
    PatternGun saving = gun();
    PatternGun plain = loaded(gun(), saved(gun(), 500));
    for (PatternGun gun : List.of(saving, plain)) {
      Range.hitRate(gun, EARLIER);
    }
    saved(saving, 500);
    assertThat(aims(saving)).isEqualTo(aims(plain));
  }

  @Test
  void whatWasLoadedIsSavedAgainEvenIfItWasNeverLogged() throws IOException {
    byte[] file = saved(TRAINED, 200);
    for (int battle = 0; battle < 5; battle++) {
      file = saved(loaded(gun(), file), 200);
    }
    assertThat(Range.hitRate(loaded(gun(), file), LATER))
        .isGreaterThan(Range.hitRate(gun(), LATER) + 0.05);
  }

  @Test
  void gunsOfAnySettingsShareOneStream() throws IOException {
    var out = new ByteArrayOutputStream();
    TRAINED.save(out, 700);
    PatternGun.classic().build().save(out, 700);
    out.write(42);
    var in = new ByteArrayInputStream(out.toByteArray());
    PatternGun classic = PatternGun.classic().build();
    classic.load(in);
    gun().load(in);

    assertThat(in.readAllBytes()).containsExactly(42);
    assertThat(Range.hitRate(classic, LATER))
        .isGreaterThan(Range.hitRate(PatternGun.classic().build(), LATER));
  }

  @Test
  void refusesABadFileByNameAndStaysAsItWas() throws IOException {
    byte[] file = saved(TRAINED, 200);
    PatternGun gun = gun();
    assertRefuses(gun, new byte[0], "is empty");
    assertRefuses(gun, "round,tick".getBytes(StandardCharsets.UTF_8), "not a saved gun");
    for (int length = 1; length < file.length; length++) {
      assertRefuses(gun, Arrays.copyOf(file, length), "cut short");
    }
    for (int bit = 0; bit < Byte.SIZE * file.length; bit++) {
      byte[] flipped = file.clone();
      int place = bit / Byte.SIZE;
      flipped[place] ^= (byte) (1 << (bit % Byte.SIZE));
      boolean length = place >= 3 && place < 6;
      assertRefuses(
          gun, flipped, place < 2 ? "not a saved gun" : length ? "damaged|cut short" : "damaged");
    }
    byte[] newer = file.clone();
    newer[2] = 2;
    assertRefuses(gun, withChecksum(newer), "newer version 2");

    assertThat(aims(gun)).isEqualTo(aims(gun()));
    loaded(gun, file);
    assertThatIllegalStateException()
        .isThrownBy(() -> loaded(gun, file))
        .withMessageContaining("loaded already");
  }

  private static void assertRefuses(PatternGun gun, byte[] file, String cause) {
    assertThatIOException()
        .isThrownBy(() -> loaded(gun, file))
        .withMessageMatching(".*(" + cause + ").*");
  }

  @Property(seed = "1", tries = 60)
  void survivesAnyBodyThatHasTheRightChecksum(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file = saved(TRAINED, 300);
    for (int place = 6 + random.nextInt(60); place < file.length; place++) {
      file[place] = (byte) (seed % 3 == 0 ? seed >> 8 : random.nextInt());
    }
    PatternGun gun = loaded(PatternGun.builder().capacity(2000).build(), withChecksum(file));
    LATER.subList(0, 50).forEach(row -> row.showTo(gun));
    assertThat(gun.aim(50, 50, 3).heading()).isBetween(0.0, 2 * Math.PI);
    assertThat(saved(gun, 300).length).isLessThanOrEqualTo(300);
  }
}
