package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static reprise.gun.Melee.ME;
import static reprise.gun.Melee.SIDE;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Recording;
import reprise.Recording.Row;

/** The rules, on a plain directory. {@code ExamplesIT} has them meet the engine's quota. */
class GunFilesTest implements GunFiles.Owner {
  private static final List<Row> ROWS = Recording.read(Recording.FLOOD_MINI).subList(0, 700);

  @TempDir Path directory;
  private long available = 200_000;
  private int failingWrites;

  @Override
  public File getDataDirectory() {
    return directory.toFile();
  }

  @Override
  public long getDataQuotaAvailable() {
    return available;
  }

  @Override
  public OutputStream openDataFile(File file) throws IOException {
    OutputStream out = new FileOutputStream(file);
    if (failingWrites-- > 0) {
      out.close();
    }
    return out;
  }

  @Test
  void everyNameGetsASafeFileOfItsOwn() throws IOException {
    List<String> names =
        List.of(
            "a.Bot 1.0",
            "a.bot 1.0",
            "A.BOT 1.0",
            "a.Bot 1..0",
            "a.Bot 1/0",
            "a.Bot 1\\0",
            "a.Bot 1:0",
            "../Bot",
            "..",
            "",
            "aux.Bot",
            "a.Böt\n\0",
            "x".repeat(400) + "1",
            "x".repeat(400) + "2");
    for (int i = 0; i < names.size(); i++) {
      fight(names.get(i), 0).share(1, 100 + i).save(this);
    }

    assertThat(Arrays.stream(getDataDirectory().list()).map(n -> n.toLowerCase(Locale.ROOT)))
        .hasSameSizeAs(names)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("(?!aux\\.|.*\\.\\.)[\\w~][\\w .~]{0,100}"));
    for (int i = 0; i < names.size(); i++) {
      assertThat(new GunFiles(gun()).load(this, names.get(i))).isEqualTo(100 + i);
    }
  }

  @Test
  void copiesOfARobotShareItsFile() throws IOException {
    fight("a.Bot* 1.0 (2)", 0).save(this);

    assertThat(getDataDirectory().list()).containsExactly("a.Bot 1.0.gun");
    assertThat(new GunFiles(gun()).load(this, "a.Bot 1.0 (1)")).isPositive();
  }

  /** Robocode's {@code getDataFile} drops the star. */
  @ParameterizedTest
  @CsvSource({"a.Bot,a.Bot.gun", "a.Bot* (2),a.Bot (2).gun", "a.Bot [1]+,a.Bot [1]+.gun"})
  void aFileNamedByItsEnemyIsFoundAndKeepsItsName(String enemy, String name) throws IOException {
    byte[] released = released();
    Files.write(directory.resolve(name), released);

    fight(enemy, released.length).save(this);

    assertThat(getDataDirectory().list()).containsExactly(name);
    assertThat(Files.readAllBytes(directory.resolve(name))).isNotEqualTo(released);
  }

  @Test
  void aFullQuotaLetsAFileBeReplacedButNotGrowOrBeAdded() throws IOException {
    fight("a.Bot", 0).share(1, 120).save(this);
    available = 0;

    fight("a.Bot", 120).save(this);
    assertThatIOException()
        .isThrownBy(() -> fight("b.Bot", 0).save(this))
        .withMessage("b.Bot: the data quota is full");
    assertThat(getDataDirectory().list()).containsExactly("a.Bot.gun");
    fight("a.Bot", 120);
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "1000, 1"})
  void anOverdrawnQuotaOrAFailedWriteLeavesTheOldFile(long left, int failures) throws IOException {
    Path file = Files.write(directory.resolve("a.Bot.gun"), released());
    available = left;
    failingWrites = failures;
    GunFiles files = fight("a.Bot", released().length);

    assertThatIOException().isThrownBy(() -> files.save(this));
    assertThat(file).hasBinaryContent(released());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDamagedFileIsReplacedAndANewerOneIsKept(boolean newer) throws IOException {
    byte[] bytes = released();
    bytes[2]++;
    if (newer) {
      CRC32 crc = new CRC32();
      crc.update(bytes, 0, bytes.length - Integer.BYTES);
      ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, (int) crc.getValue());
    }
    Path file = Files.write(directory.resolve("a.Bot.gun"), bytes);
    GunFiles files = new GunFiles(gun());

    assertThatIOException().isThrownBy(() -> files.load(this, "a.Bot"));
    assertThat(files.load(this, "a.Bot")).isZero();
    if (newer) {
      assertThatIOException().isThrownBy(() -> files.save(this)).withMessageContaining("newer");
      assertThat(file).hasBinaryContent(bytes);
    } else {
      files.save(this);
      assertThat(new GunFiles(gun()).load(this, "a.Bot")).isPositive();
    }
  }

  @Test
  void aPatternGunThatSawTwoEnemiesSavesNeither() throws IOException {
    GunFiles files = fight("a.Bot", 0);
    files.load(this, "b.Bot");

    assertThatIOException().isThrownBy(() -> files.save(this)).withMessageContaining("b.Bot");
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void aMeleeGunKeepsEachEnemysDuelsAndMeleesApart() throws IOException {
    for (int battle = 0; battle < 4; battle++) {
      MeleeGun gun = MeleeGun.builder().capacity(30_000).build();
      GunFiles files = new GunFiles(gun);
      boolean melee = battle % 2 == 1;
      gun.newRound(SIDE, SIDE, melee ? 3 : 1, melee ? new String[] {"mate"} : null);
      for (String name : melee ? List.of("a", "b", "mate") : List.of("a")) {
        gun.scan(name, 1, ME, ME, 100, 100, 0, 0, 100);
        assertThat(files.load(this, name) > 0).isEqualTo(battle >= 2 && !name.equals("mate"));
      }
      files.save(this);
    }

    assertThat(getDataDirectory().list()).containsOnly("a.gun", "a.melee", "b.melee");
  }

  private byte[] released() throws IOException {
    try (var in = getClass().getResourceAsStream("/saved/version-1.gun")) {
      return in.readAllBytes();
    }
  }

  private static PatternGun gun() {
    PatternGun gun = PatternGun.builder().capacity(1000).build();
    gun.newRound(800, 600);
    return gun;
  }

  /** Returns the files of a gun that has loaded so many bytes, and then watched the enemy. */
  private GunFiles fight(String enemy, int loadedBytes) throws IOException {
    PatternGun gun = gun();
    GunFiles files = new GunFiles(gun);
    assertThat(files.load(this, enemy)).isEqualTo(loadedBytes);
    ROWS.forEach(row -> row.scanWith(gun));
    return files;
  }
}
