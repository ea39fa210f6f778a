package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Data goes from scan to log to matches to paths to angle. Imports go the other way. */
class ImportDirectionTest {
  private static final String[] LIBRARY = {
    "reprise.gun..", "reprise.match..", "reprise.budget..", "reprise.internal.."
  };
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("reprise");

  @Test
  void theLibraryNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAnyPackage(LIBRARY)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..",
            "org.jspecify..",
            "reprise.gun..",
            "reprise.match..",
            "reprise.budget..",
            "reprise.internal..")
        .check(CLASSES);
  }

  @Test
  void physicsKnowsNothingOfMatchingOrAiming() {
    forbid(
        "reprise.internal.physics..", "reprise.match..", "reprise.internal.aim..", "reprise.gun..");
  }

  @Test
  void matchingKnowsNothingOfAiming() {
    forbid("reprise.match..", "reprise.internal.aim..", "reprise.gun..");
  }

  @Test
  void theInternalsKnowNothingOfTheGun() {
    forbid("reprise.internal..", "reprise.gun..");
  }

  @Test
  void measuringKnowsNothingOfTheCommandLine() {
    forbid("reprise.bench..", "reprise.cli..", "picocli..");
  }

  @Test
  void theMeasuringPackagesHaveNoCycle() {
    slices().matching("reprise.bench.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  private static void forbid(String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(CLASSES);
  }
}
