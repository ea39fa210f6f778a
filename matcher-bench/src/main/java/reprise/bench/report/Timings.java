package reprise.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import reprise.bench.output.Figures;
import reprise.bench.output.Folder;
import reprise.bench.output.Json;
import reprise.bench.output.Page;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.Effort;
import reprise.bench.speed.jmh.Harness;
import reprise.bench.speed.jmh.Measurement;
import reprise.bench.speed.jmh.Measurements;
import reprise.bench.speed.jmh.Source;
import reprise.bench.speed.jmh.TurnMeasurement;
import reprise.bench.speed.workload.Case;

/** One section's JMH runs: their table, their raw JSON and the words on their method. */
final class Timings {
  private final Folder folder;
  private final TurnLimit limit;
  private final Section section;
  private final Effort effort;
  private final List<RunResult> all = new ArrayList<>();

  Timings(Folder folder, TurnLimit limit, Section section, Effort effort) {
    this.folder = folder;
    this.limit = limit;
    this.section = section;
    this.effort = effort;
  }

  Measurements run(List<Case> cases) throws IOException {
    return run(Jvm.current(), cases);
  }

  Measurements run(Jvm jvm, List<Case> cases) throws IOException {
    Measurements results = new Harness(jvm, Source.BUNDLED, effort).run(cases);
    results.all().forEach(row -> all.add(row.raw()));
    return results;
  }

  List<TurnMeasurement> runTurns() throws IOException {
    List<TurnMeasurement> results = new Harness(Jvm.current(), Source.BUNDLED, effort).runTurns();
    results.forEach(row -> all.add(row.raw()));
    return results;
  }

  void addTable(Page page, Measurements results) {
    page.table(
        1,
        "Contestant",
        "Frames",
        "Window",
        "k",
        "µs a tick",
        "Spread",
        "Against naive",
        "Bytes a tick",
        "Of the limit",
        "Verdict");
    for (Measurement row : results.all()) {
      page.row(results.cells(row, limit));
    }
  }

  /** If the section ran JMH, writes the raw results and says how they were taken. */
  void finish(Page page) throws IOException {
    if (all.isEmpty()) {
      return;
    }
    String raw = "raw/" + section.label() + ".json";
    folder.write(raw, rawJson());
    if (section == Section.TURN) {
      page.paragraph(
          """
          JMH, with a fresh JVM for each row, which plays the battle %d times to warm up and %d times to
          measure. The spread is the standard deviation between those. The worst turn is the one whose
          quickest time is the longest. [Raw results](%s).
          """
              .formatted(effort.warmUpBattles(), effort.battles(), raw));
      return;
    }
    page.paragraph(
        """
        JMH, with a fresh JVM for each row: %d warm-up and %d measured iterations of %s ms. The log is
        full and evicting, and a tick is one append and one search among frames at least 50 ticks
        old. Real movement is the bundled recording of Cigaret. The spread is the standard deviation
        between iterations. [Raw results](%s).
        """
            .formatted(
                effort.warmUps(),
                effort.iterations(),
                Figures.count(effort.iterationMillis()),
                raw));
  }

  /** JMH's own JSON, less the path of the JVM, which may hold a user's name. */
  private String rawJson() throws IOException {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(all);
    JsonNode results = new ObjectMapper().readTree(json.toByteArray());
    results.forEach(result -> ((ObjectNode) result).put("jvm", "java"));
    return Json.format(results) + "\n";
  }
}
