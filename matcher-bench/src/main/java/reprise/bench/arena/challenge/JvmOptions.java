package reprise.bench.arena.challenge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The options that the engine's JVM takes from the environment. They can change how a robot fights,
 * as by a system property that it reads, so battles under other options are saved apart.
 *
 * @param suffix what the options add to the name of a saved battle: nothing, if there are none
 */
record JvmOptions(String suffix) {
  private static final List<String> VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** The JVM splits a variable at white space outside quotes. */
  private static final Pattern OPTION = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\S)++");

  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");

  /** The options that name a file of more options, or of code. */
  private static final Pattern FILE_OPTION =
      Pattern.compile("(?:@|-XX:VMOptionsFile=|-XX:Flags=|-javaagent:)([^=]+).*");

  private static final int DIGEST_CHARS = 16;

  static JvmOptions in(Map<String, String> environment) throws IOException {
    List<String> parts = new ArrayList<>();
    for (String variable : VARIABLES) {
      String value = environment.getOrDefault(variable, "");
      for (String option : OPTION.matcher(value).results().map(MatchResult::group).toList()) {
        parts.add(option);
        Matcher named = FILE_OPTION.matcher(QUOTED.matcher(option).replaceAll("$2"));
        if (named.matches()) {
          File file = new File(named.group(1));
          parts.add(file.isFile() ? DigestUtils.sha256Hex(Files.readAllBytes(file.toPath())) : "");
        }
      }
    }
    String digest = DigestUtils.sha256Hex(String.join("\0", parts));
    return new JvmOptions(parts.isEmpty() ? "" : "-" + digest.substring(0, DIGEST_CHARS));
  }
}
