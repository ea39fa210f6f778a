package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ImportsTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> location.contains("/robot/target/classes/"))
          .importPackages("reprise");

  @Test
  void thePartsKnowNothingOfEachOther() {
    slices()
        .matching("reprise.robot.(*)..")
        .that(
            DescribedPredicate.describe(
                "are parts",
                slice -> Set.of("gun", "move", "radar", "shield").contains(slice.getNamePart(1))))
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
  }

  @Test
  void eachLayerImportsOnlyThoseBelow() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("world")
        .definedBy("reprise.robot.world..")
        .layer("steer")
        .definedBy("reprise.robot.steer..")
        .layer("parts")
        .definedBy(
            "reprise.robot.gun..",
            "reprise.robot.move..",
            "reprise.robot.radar..",
            "reprise.robot.shield..")
        .layer("robots")
        .definedBy("reprise", "reprise.sparring..")
        .whereLayer("robots")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("parts")
        .mayOnlyBeAccessedByLayers("robots")
        .whereLayer("steer")
        .mayOnlyBeAccessedByLayers("parts", "robots")
        .check(CLASSES);
  }

  @Test
  void theRobotsUseOnlyTheLibrarysApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("reprise.internal..")
        .check(CLASSES);
  }

  @Test
  void theGeometryNeedsNoEngine() {
    noClasses()
        .that()
        .resideInAnyPackage("reprise.robot.move.*..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("robocode..")
        .check(CLASSES);
  }
}
