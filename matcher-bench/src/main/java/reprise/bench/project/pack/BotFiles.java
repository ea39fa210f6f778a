package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.output.Json;
import reprise.bench.project.RobotName;
import reprise.bench.project.Shipped;

/** What Tank Royale boots a bot by: its JSON and its launchers, each named after its class. */
final class BotFiles {
  /** Those that the ladder's validator allows. */
  private static final List<String> LICENCES =
      List.of("MIT", "Apache-2.0", "BSD-3-Clause", "GPL-3.0-or-later");

  private BotFiles() {}

  static boolean isBot(Project project, RobotName name) throws IOException {
    String code = project.text(name.path(".java")) + project.text(name.path(".class"));
    return code.matches("(?s).*dev.robocode.tankroyale.*") || isDescribed(project, name);
  }

  static boolean isDescribed(Project project, RobotName name) throws IOException {
    Optional<Path> json = project.atTop(name.simple() + ".json");
    return json.isPresent() && Files.readString(json.get(), ISO_8859_1).contains("\"authors\"");
  }

  /** Takes the author's files, and writes those that are missing. */
  static Entry entry(
      Project project, RobotName name, @Nullable String version, Consumer<String> notes)
      throws IOException {
    String file = name.simple() + ".json";
    ObjectNode bot = read(project, name, file);
    bot.put("version", Entry.checked(version != null ? version : bot.path("version").asText("")));
    bot.putIfAbsent("name", bot.textNode(name.simple()));
    bot.putIfAbsent("platform", bot.textNode("JVM"));
    if (bot.path("version").asText().isEmpty() || !bot.path("authors").path(0).isTextual()) {
      throw new BadInputException(file + " needs a \"version\" and a list of \"authors\"");
    }
    if (!bot.path("name").asText().equals(name.simple())) {
      notes.accept("The ladder wants the \"name\" in %s to be %s".formatted(file, name.simple()));
    }
    if (!LICENCES.contains(bot.path("license").asText())) {
      notes.accept("The ladder wants a \"license\" in %s, one of %s".formatted(file, LICENCES));
    }
    Map<String, byte[]> files = new TreeMap<>();
    files.put(file, (Json.format(bot).replace("\r", "") + "\n").getBytes(UTF_8));
    for (String suffix : List.of(".sh", ".cmd")) {
      Optional<Path> own = project.atTop(name.simple() + suffix);
      files.put(
          name.simple() + suffix,
          own.isPresent()
              ? Files.readAllBytes(own.get())
              : Shipped.template("Bot" + suffix, name).getBytes(UTF_8));
    }
    return new Entry(name, bot.path("version").asText(), List.of(name), files);
  }

  private static ObjectNode read(Project project, RobotName name, String file) throws IOException {
    Optional<Path> own = project.atTop(file);
    byte[] json =
        own.isPresent()
            ? Files.readAllBytes(own.get())
            : "{\"version\": \"1.0\", \"authors\": [\"Unknown\"]}".getBytes(UTF_8);
    try {
      if (new ObjectMapper().readTree(json) instanceof ObjectNode bot) {
        return bot;
      }
    } catch (JacksonException e) {
      throw new BadInputException(file + " is not JSON: " + e.getOriginalMessage(), e);
    }
    throw new BadInputException(file + " is not a JSON object that describes " + name);
  }
}
