package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.BadInputException;

class SandboxTest {
  @ParameterizedTest
  @ValueSource(strings = {"-1.10.0", "-1.10.3", "-1.11", "-1.11.1", "-1.11.1-SNAPSHOT", ""})
  void refusesAnEngineWithNoSandboxUnlessTheUserWaivesIt(String version) {
    assertThatThrownBy(() -> Sandbox.require(engine(version), 24, false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no sandbox", "JAVA_HOME", "1.11.2", "--no-sandbox");
    assertThatCode(() -> Sandbox.require(engine(version), 24, true)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({"-1.9.4.7, 23", "-1.11.1, 23", "'', 17", "-1.11.2, 24", "-1.12.0, 25", "-2.0, 25"})
  void takesAnEngineThatHasOne(String version, int jdk) {
    assertThatCode(() -> Sandbox.require(engine(version), jdk, false)).doesNotThrowAnyException();
  }

  @Test
  void anEngineThatCannotStartAdvisesOnlySafeWays() {
    assertThatThrownBy(() -> Sandbox.require(engine("-1.9.5.6"), 24, true))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("cannot run on JDK 24", "JAVA_HOME", "1.11.2 or later")
        .hasMessageNotContaining("--no-sandbox");
  }

  private static List<Path> engine(String version) {
    return List.of(Path.of("robocode.jar"), Path.of("robocode.core" + version + ".jar"));
  }
}
