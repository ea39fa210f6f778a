package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.output.Figures;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.Effort;
import reprise.bench.speed.jmh.Harness;
import reprise.bench.speed.jmh.Measurement;
import reprise.bench.speed.jmh.Measurements;
import reprise.bench.speed.jmh.Source;
import reprise.bench.speed.jmh.TurnMeasurement;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Input;
import reprise.cli.options.Choices;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;
import reprise.cli.options.TurnLimitOption;

/** {@code reprise bench}: the matchers and their peers under JMH, against the turn limit. */
@Command(name = "bench", description = "Times every matcher against Robocode's turn limit.")
final class BenchCommand implements Callable<Integer> {
  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "A recording to feed. Default: the bundled one, of over 1,000,000 frames.")
  @Nullable Path trace;

  @Mixin RecordingOptions reading;

  @Option(
      names = "--input",
      paramLabel = "NAME",
      completionCandidates = Choices.Inputs.class,
      description =
          "The enemy's movement: ${COMPLETION-CANDIDATES}. All but the default, recording, are worst cases.")
  String inputName = Input.RECORDING.label();

  @Option(
      names = "--matcher",
      split = ",",
      paramLabel = "NAME",
      completionCandidates = Choices.Contestants.class,
      description =
          "What to time: ${COMPLETION-CANDIDATES}, or turn for our robot's whole turn. Default: all.")
  List<String> matchers = new ArrayList<>();

  @Option(
      names = "--frames",
      split = ",",
      paramLabel = "N",
      defaultValue = "1000,30000,1000000",
      description = "Log lengths. Default: ${DEFAULT-VALUE}.")
  List<Integer> frames = new ArrayList<>();

  @Option(
      names = "--window",
      split = ",",
      paramLabel = "FRAMES",
      defaultValue = "16",
      description = "Pattern lengths. Default: ${DEFAULT-VALUE}.")
  List<Integer> windows = new ArrayList<>();

  @Option(
      names = {"-k", "--matches"},
      split = ",",
      paramLabel = "K",
      description =
          "Numbers of matches to find. Default: 1, for string also 50, and 200 for knn,"
              + " knn-kd-tree and the replays.")
  List<Integer> matches = new ArrayList<>();

  @Option(names = "--quick", description = "Spend 1 second on each row instead of 8.")
  boolean quick;

  @Mixin TurnLimitOption turnLimit;

  @Option(
      names = "--java-home",
      paramLabel = "DIR",
      description = "Measure on this JDK, 17 or later. Default: the one that runs the command.")
  Path javaHome = Jvm.current().home();

  @Option(
      names = "--jvm-arg",
      paramLabel = "FLAG",
      description = "A flag for the measured JVM, as in --jvm-arg=-XX:-UseSuperWord. Repeatable.")
  List<String> jvmFlags = new ArrayList<>();

  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Input input = Input.labelled(inputName);
    if (trace != null && input != Input.RECORDING) {
      throw new BadInputException("--trace cannot go with --input " + input.label());
    }
    if (trace == null && reading.choosesRobots()) {
      throw new BadInputException("--target and --shooter choose from a record: give --trace FILE");
    }
    boolean ownInput = trace != null || input != Input.RECORDING;
    if (ownInput && matchers.contains(TurnMeasurement.LABEL)) {
      throw new BadInputException(
          "--matcher turn plays bundled battles, and takes no --trace or --input");
    }
    boolean turns = matchers.isEmpty() ? !ownInput : matchers.contains(TurnMeasurement.LABEL);
    Source source = trace == null ? Source.BUNDLED : source(trace);
    List<Case> asked = cases(input);
    List<Case> cases =
        input == Input.RECORDING && !asked.isEmpty() ? fillable(asked, source) : asked;
    Jvm measured = new Jvm(javaHome, List.copyOf(jvmFlags));
    String jvm = measured.describe();
    TurnLimit limit = turnLimit.limit();
    Effort effort = quick ? Effort.QUICK : Effort.FULL;
    Harness harness = new Harness(measured, source, effort);
    Measurements results = cases.isEmpty() ? new Measurements(List.of()) : harness.run(cases);
    List<TurnMeasurement> wholeTurns = turns ? harness.runTurns() : List.of();
    String fed = input == Input.RECORDING ? source.recording().shortName() : input.label();
    output.note((cases.isEmpty() ? "" : "Input: " + fed + ". ") + "JVM: " + jvm + ".");
    output.print(
        Stream.concat(
                results.all().stream().map(Measurement::entry),
                wholeTurns.stream().map(TurnMeasurement::entry))
            .toList(),
        () -> text(results, wholeTurns, limit));
    return ExitCode.OK;
  }

  private static String text(Measurements searches, List<TurnMeasurement> turns, TurnLimit limit) {
    StringBuilder text = new StringBuilder();
    if (!searches.all().isEmpty()) {
      text.append(searches.table(limit)).append("A tick is one append and one search. ");
    }
    if (!turns.isEmpty()) {
      text.append(text.isEmpty() ? "" : System.lineSeparator().repeat(2));
      text.append(TurnMeasurement.table(turns, limit));
      text.append("A turn is all of our robot's tactics, on a recorded battle. ");
    }
    return text + "Turn limit: " + limit;
  }

  private Source source(Path file) throws IOException {
    Source source = new Source(file.toString(), reading.reading(false));
    reading.check(source.recording(), output);
    return source;
  }

  private List<Case> cases(Input input) {
    List<ContestantKind> kinds =
        matchers.isEmpty()
            ? List.of(ContestantKind.values())
            : matchers.stream()
                .filter(name -> !name.equals(TurnMeasurement.LABEL))
                .map(ContestantKind::labelled)
                .toList();
    List<Case> cases = new ArrayList<>();
    for (int length : frames) {
      for (int window : windows) {
        for (ContestantKind kind : kinds) {
          for (int k : matches.isEmpty() ? kind.usualMatches() : matches) {
            Case next = new Case(kind, length, window, k, input);
            if (!matchers.isEmpty() || !repeatsAnother(next)) {
              cases.add(next);
            }
          }
        }
      }
    }
    return cases.stream().distinct().toList();
  }

  /** Whether a case differs from another only in a setting that it ignores. */
  private boolean repeatsAnother(Case of) {
    return (!of.kind().hasWindow() && of.window() != windows.get(0))
        || (of.kind() == ContestantKind.AIM && !matches.isEmpty() && of.k() != matches.get(0));
  }

  /** Leaves out the logs that the recording could fill only by looping, which flatters a search. */
  private List<Case> fillable(List<Case> cases, Source source) throws IOException {
    int available = source.framesFor(Collections.max(frames));
    String holds = source.recording().name() + " has " + Figures.count(available) + " frames";
    if (Collections.min(frames) >= available) {
      throw new BadInputException(holds + ", too few to fill a log; give a smaller --frames");
    }
    frames.stream()
        .filter(length -> length >= available)
        .distinct()
        .forEach(
            length ->
                output.note("Left out the log of " + Figures.count(length) + " frames: " + holds));
    return cases.stream().filter(row -> row.frames() < available).toList();
  }
}
