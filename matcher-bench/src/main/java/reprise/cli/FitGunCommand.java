package reprise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.fit.gun.FittedGunsSource;
import reprise.bench.fit.gun.GunFit;
import reprise.bench.fit.gun.GunModels;
import reprise.bench.fit.gun.HeldOutCheck;
import reprise.bench.fit.gun.RecordedDuel;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.TextTable;
import reprise.bench.recordings.format.load.Recording;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;
import reprise.internal.model.Table;

/** {@code reprise fit gun}: the gun's models, from recordings. */
@Command(name = "gun", description = "Fits the gun's models, and writes them as Java source.")
final class FitGunCommand implements Callable<Integer> {
  private static final int MOST_PASSES = 100;

  @Parameters(
      arity = "1..*",
      paramLabel = "RECORDING",
      description = "Recordings of duels, or folders of them. Name each file after its target.")
  List<Path> files;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "The .java file to write. Default: FittedGuns.java.")
  Path source = Path.of("FittedGuns.java");

  @Option(names = "--passes", paramLabel = "N", description = "Over the recordings. Default: 4.")
  int passes = 4;

  @Option(
      names = "--check",
      description = "Write nothing: fit on half the robots, and score on the other half.")
  boolean check;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "TABLE",
      description = "Check, and fit again without each of these: ${COMPLETION-CANDIDATES}.")
  List<Table> leftOut = new ArrayList<>();

  @Mixin RecordingOptions reading;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--passes", passes, 1, MOST_PASSES);
    if (check || !leftOut.isEmpty()) {
      List<HeldOutCheck.Line> lines = HeldOutCheck.run(duels(), leftOut, passes);
      output.print(lines, () -> table(lines));
      return ExitCode.OK;
    }
    try (AtomicFile file = FitCommand.sourceFile(source)) {
      GunModels models = GunFit.fit(duels(), EnumSet.allOf(Table.class), passes);
      Files.writeString(file.draft(), FittedGunsSource.of(models));
      file.commit();
    }
    output.print(List.of(source.toString()), source::toString);
    return ExitCode.OK;
  }

  private List<RecordedDuel> duels() throws IOException {
    List<RecordedDuel> duels = new ArrayList<>();
    for (Recording recording : reading.find(files, output)) {
      RecordedDuel duel = RecordedDuel.of(recording);
      if (duel.shots() > 0) {
        duels.add(duel);
      } else {
        output.note(recording.name() + " has no shot, and is left out");
      }
    }
    long shots = duels.stream().mapToLong(RecordedDuel::shots).sum();
    output.note("Recordings: %d. Shots: %d.".formatted(duels.size(), shots));
    return duels;
  }

  private static String table(List<HeldOutCheck.Line> lines) {
    TextTable table =
        new TextTable()
            .left("fit")
            .right("hit %", "whole leads by", "log belief", "whole leads by");
    for (HeldOutCheck.Line line : lines) {
      table.row(
          line.fit(),
          String.format(Locale.ROOT, "%.2f", line.hitPercent()),
          String.format(Locale.ROOT, "%+.2f +/- %.2f", line.hitLead(), line.hitError()),
          String.format(Locale.ROOT, "%.4f", line.logBelief()),
          String.format(Locale.ROOT, "%+.4f +/- %.4f", line.beliefLead(), line.beliefError()));
    }
    return table.toString();
  }
}
