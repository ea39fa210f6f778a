package reprise.bench.arena.robots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import reprise.bench.BadInputException;

/** Recognises a Tank Royale bot among what could not be found as a robot, to tell its owner so. */
public final class RoyaleBots {
  public static final String CLASSIC_ONLY =
      "is a Tank Royale bot, and this command runs classic Robocode only. Fight it in Tank Royale,"
          + " whose recordings evaluate and inspect can read";

  private static final Pattern BOT_API =
      Pattern.compile("(?i)robocode(\\.dev)?.tank.?royale.bot.?api");

  /** Imports and a class's constants come first. */
  private static final int BYTES_READ = 1 << 16;

  private RoyaleBots() {}

  /** Refuses a bot's folder, jar, JSON or code. */
  public static void refuse(Path path) throws IOException {
    if (isBot(path)) {
      throw new BadInputException(path + " " + CLASSIC_ONLY);
    }
  }

  /** Refuses the name of a bot that lies in one of these folders. */
  public static void refuse(String className, List<Path> places) throws IOException {
    String simple = className.substring(className.lastIndexOf('.') + 1);
    for (Path place : simple.matches("\\w+") ? places : List.<Path>of()) {
      for (String file :
          List.of(simple, simple + ".json", "src/main/resources/" + simple + ".json")) {
        if (isBot(place.resolve(file)) || (place.endsWith(simple) && isBot(place))) {
          throw new BadInputException(className + " " + CLASSIC_ONLY);
        }
      }
    }
  }

  private static boolean isBot(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      for (Path file : RobotFolder.filesIn(path)) {
        // Classic robots carry our adapter too.
        if (!FilenameUtils.separatorsToUnix(file.toString()).contains("reprise/royale/")
            && isBotsFile(path.resolve(file))) {
          return true;
        }
      }
    } else if (Files.isRegularFile(path) && RobotJar.isNamedLikeOne(path.toString())) {
      try (FileSystem jar = FileSystems.newFileSystem(path)) {
        return isBot(jar.getPath("/"));
      }
    }
    return Files.isRegularFile(path) && isBotsFile(path);
  }

  private static boolean isBotsFile(Path file) throws IOException {
    String name = file.toString();
    if (!name.matches("(?s).*\\.(json|java|class|kt|py|cs|ts)") || !Files.isReadable(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(BYTES_READ), ISO_8859_1);
      return name.endsWith(".json")
          ? text.contains("\"authors\"") && text.contains("\"version\"")
          : BOT_API.matcher(text).find();
    }
  }
}
