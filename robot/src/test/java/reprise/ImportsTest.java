package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ImportsTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("reprise.robot");

  @Test
  void gunMovementAndRadarKnowNothingOfEachOther() {
    slices()
        .matching("reprise.robot.(*)..")
        .that(
            DescribedPredicate.describe(
                "are parts",
                slice -> Set.of("gun", "move", "radar").contains(slice.getNamePart(1))))
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
  }

  @Test
  void theGeometryNeedsNoEngine() {
    noClasses()
        .that()
        .resideInAnyPackage("reprise.robot.move.duel..", "reprise.robot.move.melee..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("robocode..", "reprise.internal.aim..")
        .check(CLASSES);
  }
}
