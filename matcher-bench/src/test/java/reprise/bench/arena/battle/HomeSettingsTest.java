package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;

class HomeSettingsTest {
  @TempDir Path home;

  @Test
  void aHomeThatHasNeverRunHasTheEnginesDefaults() throws IOException {
    HomeSettings settings = HomeSettings.of(home);

    assertThat(settings.turnLimitNanos()).isNull();
    assertThat(settings.dataQuotaBytes()).isEqualTo(200_000);
    assertThat(settings.houseRules()).isEqualTo(new HouseRules(450, false));
    assertThat(settings.developmentFolders()).isEmpty();
  }

  @Test
  void readsAFileAsAnEditorSavesIt() throws IOException {
    HomeSettings settings =
        settings("\uFEFFrobocode.robot.filesystem.quota = 5000 \r\nrobocode.cpu.constant=-1\r\n");

    assertThat(settings.dataQuotaBytes()).isEqualTo(5000);
    assertThat(settings.turnLimitNanos()).isNull();
  }

  @Test
  void leavesOutTheDevelopmentFoldersThatAreNotTicked() throws IOException {
    HomeSettings settings =
        settings(
            "robocode.options.development.path=my work,old,,new"
                + File.pathSeparator
                + "more\nrobocode.options.development.path.excluded=old");

    assertThat(settings.developmentFolders())
        .containsExactly(home.resolve("my work"), home.resolve("new"), home.resolve("more"));
  }

  @Test
  void namesTheFileAndTheSettingThatCannotBeRead() {
    assertThatThrownBy(() -> settings("robocode.robot.filesystem.quota=1MB").dataQuotaBytes())
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("robocode.properties", "filesystem.quota", "1MB");
    assertThatThrownBy(() -> settings("robocode.options.development.path=C:\\users"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("robocode.properties", "backslash");
  }

  private HomeSettings settings(String text) throws IOException {
    Files.createDirectories(home.resolve("config"));
    Files.writeString(home.resolve(HomeSettings.FILE), text);
    return HomeSettings.of(home);
  }
}
