package reprise.bench.speed.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import reprise.bench.output.Progress;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.workload.Case;

/** Runs {@link TickBenchmark} under JMH, each case in a JVM of its own. */
public record Harness(Jvm jvm, Source source, Effort effort) {
  public Measurements run(List<Case> cases) throws IOException {
    // Another JMH on the machine may spoil the figures, but must not fail a build.
    System.setProperty("jmh.ignoreLock", "true");
    Jvm.stopChildrenOnExit();
    List<Measurement> measured = new ArrayList<>();
    try (Progress progress = new Progress("bench", cases.size())) {
      for (Case next : cases) {
        progress.describe(next.toString());
        measured.add(run(next));
        progress.step();
      }
    }
    return new Measurements(measured);
  }

  private Measurement run(Case next) throws IOException {
    ByteArrayOutputStream transcript = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(transcript, true, UTF_8);
    Runner runner =
        new Runner(
            options(next), OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL));
    try {
      return new Measurement(next, runner.runSingle());
    } catch (RunnerException e) {
      String cause =
          transcript
              .toString(UTF_8)
              .lines()
              .filter(line -> line.contains("Error") || line.contains("Exception"))
              .findFirst()
              .orElse(e.getMessage());
      throw new IOException("JMH could not measure " + next + ": " + cause, e);
    }
  }

  private Options options(Case next) {
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis());
    return new OptionsBuilder()
        .include(Pattern.quote(TickBenchmark.class.getName()))
        .param("matcher", next.kind().label())
        .param("frames", Integer.toString(next.frames()))
        .param("window", Integer.toString(next.window()))
        .param("k", Integer.toString(next.k()))
        .param("input", next.input().name())
        .forks(1)
        .jvm(jvm.java().toString())
        .jvmArgs(
            Stream.concat(jvm.flags().stream(), source.jvmFlags().stream()).toArray(String[]::new))
        .warmupIterations(effort.warmUps())
        .warmupTime(iteration)
        .measurementIterations(effort.iterations())
        .measurementTime(iteration)
        .shouldFailOnError(true)
        .build();
  }
}
