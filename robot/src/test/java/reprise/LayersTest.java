package reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> location.contains("/robot/target/classes/"))
          .importPackages("reprise");

  private static final String[] TACTICS = {"reprise.turn..", "reprise.tactics.."};

  @Test
  void theTacticsNeedNoEngineAndNoAwt() {
    noClasses()
        .that()
        .resideInAnyPackage(TACTICS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "robocode..", "dev.robocode..", "java.awt..", "reprise.classic..", "reprise.royale..")
        .check(CLASSES);
  }

  @Test
  void theTacticsReadNoClockAndDrawNoChanceWithoutASeed() {
    noClasses()
        .that()
        .resideInAnyPackage(TACTICS)
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .callConstructor(java.util.Random.class)
        .orShould()
        .callMethod(reprise.gun.PatternGun.class, "warmUp")
        .orShould()
        .callMethod(reprise.gun.PatternGun.class, "warmUp", int.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage("java.time..", "java.util.concurrent..")
        .orShould()
        .dependOnClassesThat()
        .haveSimpleName("TurnTimer")
        .check(CLASSES);
  }

  @Test
  void ourRobotAndTheAdaptersUseOnlyTheApi() {
    noClasses()
        .that()
        .resideInAnyPackage("reprise", "reprise.classic..", "reprise.royale..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("reprise..internal..")
        .check(CLASSES);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("reprise.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void theTacticsKnowNothingOfEachOther() {
    Set<String> tactics = Set.of("gun", "surf", "melee", "radar", "shield");
    slices()
        .matching("reprise.tactics.internal.(*)..")
        .that(
            DescribedPredicate.describe(
                "are tactics", slice -> tactics.contains(slice.getNamePart(1))))
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
  }

  @Test
  void theWorldKnowsNoTactic() {
    noClasses()
        .that()
        .resideInAPackage("reprise.tactics.internal.world")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(
            "java..",
            "org.jspecify..",
            "reprise.turn",
            "reprise.gun",
            "reprise.internal",
            "reprise.physics",
            "reprise.tactics.internal.world")
        .check(CLASSES);
  }
}
