package reprise.released;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.released.Release87775d6Test.hits;
import static reprise.released.Release87775d6Test.scan;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.gun.GunFiles;
import reprise.gun.PatternGun;
import reprise.tuning.Tunable;

/**
 * A client of the first release with {@code gunHeat}, which is that with the tactics. It uses only
 * what that release's manual shows, and expects what the manual promises. So do not adapt it to a
 * later one.
 */
class GunHeatClientTest implements GunFiles.Owner {
  @TempDir File directory;

  @Test
  void aHotGunAnswersWithItsFallbackAndACoolOneSearches() {
    PatternGun gun = watching(PatternGun.builder().build(), 1005);

    gun.gunHeat(1.2, 0.1);
    assertThat(gun.aim(400, 100, 2).gun()).isEqualTo("circular");

    gun.gunHeat(0, 0.1);
    assertThat(hits(1005, gun.aim(400, 100, 2).heading())).isTrue();
  }

  @Test
  void gunFilesKeepAFileForEachEnemy() throws IOException {
    PatternGun veteran = PatternGun.builder().build();
    GunFiles files = new GunFiles(veteran);
    assertThat(files.load(this, "sample.Walls (2)")).isZero();
    watching(veteran, 1000);
    files.save(this);

    assertThat(directory.list()).containsExactly("sample.Walls.gun");
    assertThat(new GunFiles(PatternGun.builder().build()).load(this, "sample.Walls"))
        .isBetween(10, 500);
  }

  @Test
  void aTunableIsItsDefault() {
    assertThat(Tunable.real("distance", 400, 100, 700)).isEqualTo(400);
    assertThat(Tunable.whole("neighbours", 100, 10, 300)).isEqualTo(100);
  }

  private static PatternGun watching(PatternGun gun, long ticks) {
    gun.newRound(800, 600);
    for (long tick = 1; tick <= ticks; tick++) {
      scan(gun, tick);
    }
    return gun;
  }

  @Override
  public File getDataDirectory() {
    return directory;
  }

  @Override
  public long getDataQuotaAvailable() {
    return 200_000;
  }

  @Override
  public OutputStream openDataFile(File file) throws IOException {
    return new FileOutputStream(file);
  }
}
