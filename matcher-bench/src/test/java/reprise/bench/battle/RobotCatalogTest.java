package reprise.bench.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;

class RobotCatalogTest {
  @TempDir Path first;
  @TempDir Path second;

  @Test
  void takesTheVersionOfTheDescriptorOrOfTheJarsName() throws IOException {
    Path jar = jar(first.resolve("a.Gun_9.9.jar"), "a.Gun", "1.0 ");

    assertThat(List.of(find("a.Gun"), find("a.Gun  1.0"), find("a.Gun 9.9"), find(jar.toString())))
        .containsOnly(new Robot("a.Gun", "1.0", jar));
  }

  @Test
  void theFirstDirectoryWinsEvenWithUnpackagedClasses() throws IOException {
    jar(second.resolve("old.jar"), "a.Gun", "1.0");
    Files.createFile(Files.createDirectory(first.resolve("a")).resolve("Gun.class"));

    assertThat(find("a.Gun").source()).isEqualTo(first);
    assertThat(find("a.Gun 1.0").source()).isEqualTo(second.resolve("old.jar"));
  }

  @Test
  void listsTheVersionsOfAnAmbiguousName() throws IOException {
    jar(first.resolve("1.jar"), "a.Gun", "1.0");
    jar(first.resolve("2.jar"), "a.Gun", "2.0");

    assertThatThrownBy(() -> find("a.Gun"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("a.Gun is ambiguous: name one of a.Gun 1.0, a.Gun 2.0");
  }

  @Test
  void namesEveryMissingRobotWithNearMissesAndBrokenJars() throws IOException {
    jar(first.resolve("1.jar"), "a.Gun", "1.0");
    Files.writeString(first.resolve("cut-off.jar"), "PK");
    RobotCatalog catalog = new RobotCatalog(List.of(first));

    assertThat(catalog.findAll(List.of("a.Gun"))).hasSize(1);
    assertThatThrownBy(() -> catalog.findAll(List.of("a.Gun 2.0", "gun", "b.Other")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "a.Gun 2.0 (there is a.Gun 1.0), gun (there is a.Gun 1.0), b.Other;", "cut-off.jar");
  }

  private Robot find(String name) throws IOException {
    return new RobotCatalog(List.of(first, second)).findAll(List.of(name)).get(name);
  }

  private static Path jar(Path file, String className, String version) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry(className.replace('.', '/') + ".properties"));
      String descriptor = "robot.classname=" + className + "\r\nrobot.version=" + version + "\r\n";
      zip.write(descriptor.getBytes(StandardCharsets.ISO_8859_1));
    }
    return file;
  }
}
