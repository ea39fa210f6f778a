package reprise.bench.speed.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import reprise.bench.output.Progress;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.turn.RecordedBattle;
import reprise.bench.speed.workload.Case;

/** Runs the benchmarks under JMH, each row in a JVM of its own. */
public record Harness(Jvm jvm, Source source, Effort effort) {
  public Measurements run(List<Case> cases) throws IOException {
    List<Measurement> measured = new ArrayList<>();
    try (Progress progress = new Progress("bench", cases.size())) {
      for (Case next : cases) {
        progress.describe(next.toString());
        measured.add(new Measurement(next, run(next.toString(), options(next))));
        progress.step();
      }
    }
    return new Measurements(measured);
  }

  /** Runs {@link TurnBenchmark} on each recorded battle. */
  public List<TurnMeasurement> runTurns() throws IOException {
    List<TurnMeasurement> measured = new ArrayList<>();
    try (Progress progress = new Progress("bench", RecordedBattle.values().length)) {
      for (RecordedBattle battle : RecordedBattle.values()) {
        String name = "the turns of a " + battle.label();
        progress.describe(name);
        measured.add(new TurnMeasurement(battle, run(name, options(battle))));
        progress.step();
      }
    }
    return measured;
  }

  private static RunResult run(String name, Options options) throws IOException {
    // Another JMH on the machine may spoil the figures, but must not fail a build.
    System.setProperty("jmh.ignoreLock", "true");
    Jvm.stopChildrenOnExit();
    ByteArrayOutputStream transcript = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(transcript, true, UTF_8);
    Runner runner =
        new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL));
    try {
      return runner.runSingle();
    } catch (RunnerException e) {
      String cause =
          transcript
              .toString(UTF_8)
              .lines()
              .filter(line -> line.contains("Error") || line.contains("Exception"))
              .findFirst()
              .orElse(e.getMessage());
      throw new IOException("JMH could not measure " + name + ": " + cause, e);
    }
  }

  private Options options(Case next) {
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis());
    return forked(TickBenchmark.class)
        .param("matcher", next.kind().label())
        .param("frames", Integer.toString(next.frames()))
        .param("window", Integer.toString(next.window()))
        .param("k", Integer.toString(next.k()))
        .param("input", next.input().name())
        .warmupIterations(effort.warmUps())
        .warmupTime(iteration)
        .measurementIterations(effort.iterations())
        .measurementTime(iteration)
        .build();
  }

  private Options options(RecordedBattle battle) {
    return forked(TurnBenchmark.class)
        .param("battle", battle.name())
        .warmupIterations(effort.warmUpBattles())
        .measurementIterations(effort.battles())
        .build();
  }

  private ChainedOptionsBuilder forked(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName()))
        .forks(1)
        .jvm(jvm.java().toString())
        .jvmArgs(
            Stream.concat(jvm.flags().stream(), source.jvmFlags().stream()).toArray(String[]::new))
        .shouldFailOnError(true);
  }
}
