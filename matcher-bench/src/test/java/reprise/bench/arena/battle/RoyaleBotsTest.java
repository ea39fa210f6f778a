package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoyaleBotsTest {
  private static final Path BOT = Path.of("../examples/royale");

  @Test
  void aBotsOwnerIsToldWhyItCannotFight() throws IOException {
    RobotCatalog catalog = new RobotCatalog(List.of(BOT), note -> {});

    for (Object name :
        List.of("RoyaleBot", BOT, BOT.resolve("RoyaleBot.json"), BOT.resolve("RoyaleBot.java"))) {
      assertThatThrownBy(() -> catalog.findAll(List.of(name.toString())))
          .hasMessageContaining(
              "is a Tank Royale bot, and this command runs classic Robocode only");
    }
  }

  @Test
  void ourAdapterMakesNoBotOfAClassicRobot(@TempDir Path folder) throws IOException {
    Path adapter = Files.createDirectories(folder.resolve("reprise/royale"));
    Files.copy(BOT.resolve("RoyaleBot.java"), adapter.resolve("Royale.java"));

    assertThatThrownBy(
            () -> new RobotCatalog(List.of(), note -> {}).findAll(List.of(folder.toString())))
        .hasMessageContaining("is a folder");
  }
}
