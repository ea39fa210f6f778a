package reprise.distribution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** The manual as it ships in the zip: every snippet is compiled or run, and every link leads on. */
@Order(1)
class DocsIT {
  private static final Pattern SNIPPET = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$");
  private static final Pattern PAGE = Pattern.compile("(?m)^\\| \\[.*?]\\((docs/.*?)\\)");
  private static final Pattern CLASS = Pattern.compile("public class (\\w+)");
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)\\)");

  /** Makes the manual's battles the same on any machine, however busy. */
  private static final String STEADY_BATTLE = "$0 --seed=1 " + Distribution.AMPLE_LIMIT;

  private static Distribution reprise;
  private static Path scratch;

  /** The README, and then the pages in the order of its table. */
  private static final List<Path> pages = new ArrayList<>();

  private record Snippet(String language, String text) {}

  @BeforeAll
  static void unpack(@TempDir Path directory) throws IOException {
    scratch = directory;
    reprise = new Distribution(directory);
    pages.add(reprise.home().resolve("README.md"));
    PAGE.matcher(Files.readString(pages.get(0)))
        .results()
        .forEach(link -> pages.add(reprise.home().resolve(link.group(1))));
  }

  @Test
  void noPageOrSnippetEscapesTheseTests() throws IOException {
    assertThat(pages).containsAll(markdownIn("docs"));
    assertThat(snippets())
        .extracting(Snippet::language)
        .isSubsetOf("sh", "java", "xml", "csv", "rrc", "json");
  }

  /** The lines that call Maven are left to {@link ExamplesIT} and {@link ProjectsIT}. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void theCommandsRunOneAfterAnother() throws Exception {
    Path folder = Files.createDirectories(scratch.resolve("my work"));
    Files.createSymbolicLink(folder.resolve("reprise"), reprise.home());
    saveJava(folder);
    Files.writeString(folder.resolve("test-bed.rrc"), texts("rrc").get(0));
    Files.writeString(folder.resolve("format.csv"), texts("csv").get(0));
    String script =
        texts("sh").stream()
            .flatMap(String::lines)
            .filter(line -> !line.startsWith("mvn "))
            .map(line -> line.replaceFirst("^reprise battle", STEADY_BATTLE))
            .collect(joining("\n", "HOME=.\n", "\nreprise evaluate format.csv"));

    Outcome outcome = reprise.runProgram(folder, List.of("sh", "-aexc", script));

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    for (String made : List.of("duel.html", "dist/my.Squad_1.0.jar", "bots/Scout/Scout.sh")) {
      assertThat(folder.resolve(made)).isNotEmptyFile();
    }
    assertThat(outcome.out())
        .contains(
            "my.Sniper", "my.KnnGun", "my.WaveSurfer", "WindowGun", "StraightGun", "My test bed");
  }

  @Test
  void theJavaCompiles(@TempDir Path folder) throws IOException {
    String classPath =
        System.getProperty("java.class.path")
            + File.pathSeparator
            + reprise.jar("lib", "matcher-\\d.*");
    List<String> javac =
        new ArrayList<>(List.of("-proc:none", "-cp", classPath, "-d", folder.toString()));
    saveJava(folder).forEach(source -> javac.add(source.toString()));

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
  }

  /** {@link ExamplesIT} builds and fights those. */
  @Test
  void theRobotAndTheMavenLinesAreTheExamples() throws IOException {
    Path examples = reprise.home().resolve("examples");
    String pom = Files.readString(examples.resolve("maven/pom.xml"));

    assertThat(examples.resolve("tactics/my/Champion.java")).hasContent(texts("java").get(0));
    for (String example :
        List.of(
            "tactics/my/OwnMovement",
            "royale/RoyaleBot",
            "editor/my/Sniper",
            "editor/my/Veteran")) {
      assertThat(texts("java")).contains(Files.readString(examples.resolve(example + ".java")));
    }
    assertThat(examples.resolve("royale/RoyaleBot.json")).hasContent(texts("json").get(0));
    assertThat(texts("xml")).allSatisfy(xml -> assertThat(pom).containsIgnoringWhitespaces(xml));
  }

  @Test
  void everyLinkLeadsToItsFileAndHeading() throws IOException {
    for (Path page : Stream.concat(pages.stream(), markdownIn("results").stream()).toList()) {
      for (var link : LINK.matcher(Files.readString(page)).results().toList()) {
        Path file = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(file).as("a link in %s", page).exists();
        if (!link.group(2).isEmpty()) {
          assertThat(anchors(file)).as("a link in %s", page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .map(anchor -> anchor.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static List<Path> markdownIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(reprise.home().resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  private static List<Path> saveJava(Path folder) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String java : texts("java")) {
      String name = CLASS.matcher(java).results().findFirst().orElseThrow().group(1);
      sources.add(Files.writeString(folder.resolve(name + ".java"), java));
    }
    return sources;
  }

  private static List<String> texts(String language) throws IOException {
    return snippets().stream()
        .filter(snippet -> snippet.language().equals(language))
        .map(Snippet::text)
        .toList();
  }

  private static List<Snippet> snippets() throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages) {
      SNIPPET
          .matcher(Files.readString(page))
          .results()
          .forEach(block -> snippets.add(new Snippet(block.group(1), block.group(2))));
    }
    return snippets;
  }
}
