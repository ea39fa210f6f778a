package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.tuning.Tunable;

/** {@code reprise tune} for guns, on recordings of targets that stand still. */
class TuneCommandTest {
  /** The further its constants are from 7 and 3, the more it scatters. */
  private static final String GUN =
      """
      import reprise.tuning.Tunable;
      public class Planted implements reprise.gun.Gun {
        static class Late {
          static final double SCATTER = %s;
        }
        final int steps = Tunable.whole("steps", 1, 0, 5);
        final double idle = Tunable.real("idle", 0.5, 0, 1);
        double x, y;
        int shots;
        public void newRound(double width, double height) {}
        public void scan(long t, double mx, double my, double x, double y,
            double heading, double velocity, double energy) {
          this.x = x;
          this.y = y;
        }
        public double aimHeading(double fromX, double fromY, double power, int delay) {
          if (steps == 0) throw new IllegalStateException("no steps");
          double off = 0.1 + Math.abs(Late.SCATTER - 7) / 10 + Math.abs(steps - 3) / 5.0;
          return Math.atan2(x - fromX, y - fromY) + off * (++shots * 0.618 %% 1);
        }
      }
      """;

  private static final String SCATTER = "Tunable.real(\"scatter\", 2, 0, 10)";

  @TempDir static Path shared;
  private static Path recordings;
  private static Path classes;

  @TempDir Path directory;

  @BeforeAll
  static void recordAndCompile() throws IOException {
    recordings = Files.createDirectory(shared.resolve("recordings"));
    for (int file = 0; file < 5; file++) {
      StringBuilder csv =
          new StringBuilder(
              "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat\n");
      for (int tick = 1; tick <= 1000; tick++) {
        csv.append("0,%s,400,%s,0,0,100,400,100,%s\n".formatted(tick, 350 + file, heat(tick)));
      }
      Files.writeString(recordings.resolve(file + ".csv"), csv);
    }
    classes = compile(shared, SCATTER);
  }

  @Test
  void findsThePlantedValuesAndPastingThemGivesTheGain() throws IOException {
    Outcome outcome = tune(classes, "--only=scatter,steps", "--json");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode report = outcome.json();
    assertThat(report.at("/constants/0/source").asText()).isEqualTo("Planted.java:4");
    assertThat(report.at("/constants/0/best").asDouble()).isCloseTo(7, within(0.3));
    assertThat(report.at("/constants/1/code").asText())
        .isEqualTo("Tunable.whole(\"steps\", 3, 0, 5)");
    assertThat(report.get("verdict").asText()).isEqualTo("better");
    assertThat(report.get("samples").asInt()).isEqualTo(4);
    assertThat(report.at("/score/low").asDouble()).isPositive();
    assertThat(outcome.err()).contains("Scored as 0: ", "no steps", "(\"steps\", 0, 0, 5)");

    Files.delete(state());
    Path first = recordings.resolve("0.csv");
    Path held = Files.createDirectory(directory.resolve("held"));
    for (int file = 1; file < 5; file++) {
      Files.copy(recordings.resolve(file + ".csv"), held.resolve(file + ".csv"));
    }
    Outcome chosen = tune(classes, first, "--only=scatter", "--hold-out", held, "--json");
    assertThat(chosen.err()).contains("repeats another", "1 to search on, 4 held out");
    Path pasted = compile(directory, chosen.json().at("/constants/0/code").asText());
    double sum = 0;
    for (JsonNode row :
        Outcome.of("evaluate", held, "--classpath", pasted, "--gun=Planted,linear", "--json")
            .json()) {
      if (row.get("gun").asText().equals("Planted")) {
        sum += 100 * row.get("hits").asDouble() / row.get("shots").asDouble();
      }
    }
    assertThat(chosen.json().at("/score/new").asDouble()).isCloseTo(sum / 4, within(1e-9));
  }

  @Test
  void aConstantThatDoesNothingIsUndecidedAndKept() {
    assertThat(tune(classes, "--only=idle").out())
        .contains("Tunable.real(\"idle\", 0.5, 0, 1)", "Verdict: undecided.");
  }

  @Test
  void aResumedRunRepeatsNothingAndEndsAsAnUnbrokenOne() throws IOException {
    Outcome unbroken = tune(classes, "--trials=30");
    String whole = Files.readString(state());
    ObjectNode stopped = (ObjectNode) new ObjectMapper().readTree(whole);
    for (ArrayNode trials = stopped.withArray("trials"); trials.size() > 11; ) {
      trials.remove(11);
    }
    Files.writeString(state(), stopped.toString());

    Outcome resumed = tune(classes, "--trials=30", "--jobs=2");

    assertThat(resumed.out()).contains("Verdict: better.").isEqualTo(unbroken.out());
    assertThat(resumed.err()).contains("Trial 12 of 30").doesNotContain("Trial 11 ");
    assertThat(state()).hasContent(whole);
    assertThat(tune(classes, "--trials=30").err()).doesNotContain("Trial ");
  }

  @Test
  void refusesTheStateOfAnotherRunAndLeavesIt() throws IOException {
    tune(classes, "--trials=3");
    String saved = Files.readString(state());

    assertRefused(tune(classes, "--only=idle"), "another set of constants");
    assertRefused(tune(compile(directory, "1 + " + SCATTER)), "another build of Planted");
    assertRefused(tune(classes, "--seed=2"), "a run with --seed 1");
    assertRefused(tune(classes, "--any-power"), "other recordings");
    assertThat(state()).hasContent(saved);
    Files.writeString(state(), saved.replace("\"Planted\"", "\"my.Other\""));
    assertRefused(tune(classes), "belongs to my.Other");
    Files.writeString(state(), saved.replace("\"format\" : 1", "\"format\" : 2"));
    assertRefused(tune(classes), "a later Reprise");
    Files.writeString(state(), saved.substring(0, saved.length() / 2));
    assertRefused(tune(classes), "is damaged");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Tunable.real("a", Math.random(), 0, 1)             | Planted.java:4: Tunable's four
          Tunable.real("a", Math.random() < 1 ? 0 : 1, 0, 1) | must be literals
          Tunable.real("a", 2, 0, 1)                         | default outside its range
          Tunable.whole("a", 1, 1, 1)                        | needs a finite range
          Tunable.real("idle", 0.5, 0, 2)                    | the name of another constant
          """)
  void refusesACallThatCannotBeTuned(String call, String cause) throws IOException {
    assertRefused(tune(compile(directory, call)), cause);
  }

  @Test
  void refusesArgumentsThatDoNotFit() {
    assertRefused(tune(classes, "--only=scater"), "there are: ");
    assertRefused(tune(classes, "--rounds=3"), "--rounds is for tuning a robot");
    assertRefused(tune(classes, "--hold-out", recordings), "too few recordings");
    assertRefused(Outcome.of("tune", "Planted", recordings), "--classpath");
    assertThat(state()).doesNotExist();
  }

  private static void assertRefused(Outcome outcome, String cause) {
    assertThat(outcome.err()).contains(cause);
    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
  }

  private Path state() {
    return directory.resolve("state.json");
  }

  private Outcome tune(Path classPath, Object... more) {
    Stream<Object> arguments =
        Stream.of("tune", "--classpath", classPath, "--state", state(), "Planted", recordings);
    return Outcome.of(Stream.concat(arguments, Stream.of(more)).toArray());
  }

  /** That of a gun which fires power 3 whenever it can. */
  private static double heat(int tick) {
    return (15 - tick % 16) / 10.0;
  }

  private static Path compile(Path parent, String scatter) throws IOException {
    Path folder = Files.createDirectory(parent.resolve("classes"));
    Path source = Files.writeString(folder.resolve("Planted.java"), GUN.formatted(scatter));
    String library =
        FileUtils.toFile(Tunable.class.getProtectionDomain().getCodeSource().getLocation())
            .toString();
    String[] javac = {"-proc:none", "-cp", library, source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    return folder;
  }
}
