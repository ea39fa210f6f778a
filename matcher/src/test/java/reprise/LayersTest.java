package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Data goes from scan to log to search to replay to vote. Imports go the other way. */
class LayersTest {
  private static final List<String> STAGES =
      List.of(
          "reprise.internal",
          "reprise.tuning",
          "reprise.budget",
          "reprise.physics",
          "reprise.internal.scan",
          "reprise.internal.index",
          "reprise.match",
          "reprise.internal.features",
          "reprise.internal.model",
          "reprise.replay",
          "reprise.internal.weigh",
          "reprise.internal.guns",
          "reprise.internal.vote",
          "reprise.internal.store",
          "reprise.internal.compose",
          "reprise.gun");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("reprise");

  @ParameterizedTest
  @FieldSource("STAGES")
  void aStageNeedsOnlyTheJdkAndTheStagesBeforeIt(String stage) {
    List<String> allowed = new ArrayList<>(STAGES.subList(0, STAGES.indexOf(stage) + 1));
    allowed.addAll(List.of("java..", "org.jspecify.."));
    classes()
        .that()
        .resideInAPackage(stage)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(CLASSES);
  }

  @Test
  void everyClassIsInAStage() {
    classes().should().resideInAnyPackage(STAGES.toArray(String[]::new)).check(CLASSES);
  }
}
