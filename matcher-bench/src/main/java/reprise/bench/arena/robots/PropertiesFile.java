package reprise.bench.arena.robots;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Properties;
import java.util.PropertyResourceBundle;
import org.apache.commons.io.input.BOMInputStream;
import reprise.bench.BadInputException;

/** Reads a file of Java properties as Robocode or a text editor saves it, in Latin-1 or UTF-8. */
public final class PropertiesFile {
  private PropertiesFile() {}

  /** Returns each value without the spaces around it. */
  public static Properties read(Path file) throws IOException {
    Properties properties = new Properties();
    try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
      PropertyResourceBundle stated = new PropertyResourceBundle(in);
      stated.keySet().forEach(key -> properties.setProperty(key, stated.getString(key).strip()));
    } catch (IllegalArgumentException malformedEscape) {
      throw new BadInputException(file + " has a malformed \\u escape", malformedEscape);
    }
    return properties;
  }
}
