package reprise.bench.project.pack;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.output.Figures;
import reprise.bench.output.TerminalText;

/**
 * What was packaged or checked. The components are the JSON form.
 *
 * @param path the jar or the folder; null if a fault in the round kept it from being written
 * @param classes how many the robot needs
 * @param codeSize in bytes, as RoboRumble counts them; null for sources
 * @param round null if none was fought
 */
public record PackageReport(
    String name,
    String version,
    @Nullable String path,
    boolean passed,
    int classes,
    @Nullable Integer codeSize,
    @Nullable String weightClass,
    @Nullable CheckRound round) {

  public String text() {
    List<String> lines = new ArrayList<>();
    lines.add((name + " " + version).strip() + ": " + (path == null ? "not written" : path));
    lines.add(
        codeSize == null
            ? "Classes: %d. They compile against the game's API alone.".formatted(classes)
            : "Classes: %d. Code size: %s bytes, a %s. It keeps RoboRumble's rules."
                .formatted(classes, Figures.count(codeSize), weightClass));
    if (round == null) {
      lines.add("It has fought no round.");
    } else {
      lines.add(
          "In a round against %s it scored %d, %s"
              .formatted(
                  round.opponent(), round.score(), passed ? "with no fault." : "and failed:"));
      round.faults().forEach(fault -> lines.add("  " + fault));
    }
    return lines.stream().map(TerminalText::printable).collect(joining(System.lineSeparator()));
  }
}
