package reprise.bench.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;

class NewProjectIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"test-bed.rrc", "src", "lib"})
  void writesNothingIfAFileIsInTheWay(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "mine");

    assertThatThrownBy(() -> NewProject.write(new RobotName("my.Robot"), folder, false, false))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(mine + " exists");

    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(mine).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "Robot, needs a package",
    "my.class, cannot name",
    "../my.Robot, cannot name",
    "my.Ro$bot, cannot name",
    "my.Hunter.java, leave out .java",
    "my.Pilot, clashes",
    "reprise.Mine, clashes",
    "robocodefan.Robot, loads no robot",
    "my.ThirtyThreeCharactersAreOneTooMany, too long"
  })
  void refusesANameThatWouldNotBuildOrLoad(String name, String reason) {
    assertThatThrownBy(() -> NewProject.write(new RobotName(name), folder, false, false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
    assertThat(folder).isEmptyDirectory();
  }
}
