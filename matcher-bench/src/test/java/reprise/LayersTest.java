package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each package of the command imports only the layers below its own. */
class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("reprise.bench", "reprise.cli");

  /** From the bottom up. The packages of one layer know nothing of each other. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of(
              "bench",
              "bench.speed",
              "bench.arena",
              "bench.recordings",
              "bench.recordings.format.stream"),
          List.of("bench.output", "bench.recordings.format"),
          List.of(
              "bench.recordings.format.csv",
              "bench.recordings.format.classic",
              "bench.recordings.format.royale",
              "bench.recordings.format.packed",
              "bench.arena.robots"),
          List.of(
              "bench.recordings.format.load",
              "bench.speed.peers",
              "bench.speed.fork",
              "bench.arena.battle"),
          List.of("bench.arena.battle.host.reflect"),
          List.of(
              "bench.speed.workload",
              "bench.speed.turn",
              "bench.recordings.evaluate",
              "bench.arena.challenge",
              "bench.arena.battle.host"),
          List.of(
              "bench.speed.jmh..",
              "bench.speed.latency",
              "bench.recordings.melee",
              "bench.arena.compare",
              "bench.recordings.inspect"),
          List.of(
              "bench.speed.memory",
              "bench.report.saving",
              "bench.fit..",
              "bench.arena.rank",
              "bench.project..",
              "bench.tune.."),
          List.of("bench.report"),
          List.of("cli.options"),
          List.of("cli"));

  @Test
  void importsGoDownTheLayers() {
    LayeredArchitecture rule = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name : LAYERS.stream().flatMap(List::stream).toList()) {
      rule = rule.layer(name).definedBy("reprise." + name);
    }
    List<String> below = new ArrayList<>();
    for (List<String> layer : LAYERS) {
      for (String name : layer) {
        rule =
            below.isEmpty()
                ? rule.whereLayer(name).mayNotAccessAnyLayer()
                : rule.whereLayer(name).mayOnlyAccessLayers(below.toArray(String[]::new));
      }
      below.addAll(layer);
    }
    rule.ensureAllClassesAreContainedInArchitecture().check(CLASSES);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("reprise.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void measuringKnowsNothingOfTheCommandLine() {
    noClasses()
        .that()
        .resideInAPackage("reprise.bench..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
  }
}
