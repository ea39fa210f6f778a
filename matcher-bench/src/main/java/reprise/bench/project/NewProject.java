package reprise.bench.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import reprise.bench.BadInputException;

/**
 * A project that was just written. It has its own copy of each jar that it compiles against, so it
 * builds wherever it is moved. The components are the JSON form.
 *
 * @param build the command that builds it
 * @param files their paths within the folder
 */
public record NewProject(
    String robot, String folder, String game, String build, List<String> files) {
  /** Classes that the templates name, and words that Java keeps from classes. */
  private static final String TAKEN =
      "Bot|Classic|Override|Pilot|Royale|String|System|permits|record|robocode|sealed|var|yield";

  public static NewProject write(RobotName robot, Path folder, boolean gradle, boolean tankRoyale)
      throws IOException {
    if (!robot.full().matches("[\\w.]+")) {
      throw new BadInputException(robot + " will name files: use only A to Z, digits and _");
    }
    if (robot.simple().matches("java|jar|kt|properties|team")) {
      throw new BadInputException(robot + " names a file: leave out ." + robot.simple());
    }
    if (robot.simple().matches(TAKEN) || robot.full().matches("(reprise|java)\\..*")) {
      throw new BadInputException(robot + " clashes with a name in Java or the library");
    }
    Map<String, String> templates = new TreeMap<>(Map.of(".gitignore", "gitignore"));
    String source = "src/main/java/" + robot.path(".java");
    if (tankRoyale) {
      templates.put(source, "Bot.java.txt");
      templates.put("src/main/resources/" + robot.simple() + ".json", "Bot.json");
      templates.put("README.md", "Bot.md");
    } else {
      robot.requirePackage();
      robot.requireClassic();
      templates.put(source, "Robot.java.txt");
      templates.put("src/main/resources/" + robot.path(".properties"), "Robot.properties");
      templates.put("README.md", "Robot.md");
      templates.put("test-bed.rrc", "test-bed.rrc");
    }
    for (String file : gradle ? List.of("build.gradle", "settings.gradle") : List.of("pom.xml")) {
      templates.put(file, file);
    }
    String build = gradle ? "gradle build" : "mvn compile";
    String api = tankRoyale ? "robocode-tankroyale-bot-api" : "robocode";
    Map<String, byte[]> files = new TreeMap<>();
    for (Map.Entry<String, String> each : templates.entrySet()) {
      String text =
          Shipped.template(each.getValue(), robot)
              .replace("@BUILD@", build)
              .replace("@CLASSES@", gradle ? "build/robot" : "target/classes")
              .replace("@API@", api)
              .replace("@RELEASE@", tankRoyale ? "11" : "8");
      files.put(each.getKey(), text.getBytes(UTF_8));
    }
    Map<String, Path> jars = Shipped.library();
    jars.put(api + ".jar", Shipped.gameApi(tankRoyale));
    for (Map.Entry<String, Path> jar : jars.entrySet()) {
      files.put("lib/" + jar.getKey(), Files.readAllBytes(jar.getValue()));
    }
    NewFiles.write(folder, files);
    return new NewProject(
        robot.full(),
        folder.toString(),
        tankRoyale ? "tank-royale" : "classic",
        build,
        List.copyOf(files.keySet()));
  }
}
