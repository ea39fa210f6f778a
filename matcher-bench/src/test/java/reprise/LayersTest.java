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
          List.of("bench", "bench.recording.stream"),
          List.of("bench.output", "bench.recording"),
          List.of(
              "bench.recording.csv",
              "bench.recording.classic",
              "bench.recording.royale",
              "bench.recording.packed",
              "bench.robots"),
          List.of("bench.recording.load", "bench.peers", "bench.fork", "bench.battle"),
          List.of("bench.battle.host.reflect"),
          List.of("bench.workload", "bench.evaluate", "bench.challenge", "bench.battle.host"),
          List.of("bench.jmh..", "bench.latency", "bench.melee", "bench.compare", "bench.inspect"),
          List.of("bench.memory", "bench.saving", "bench.fit.."),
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
