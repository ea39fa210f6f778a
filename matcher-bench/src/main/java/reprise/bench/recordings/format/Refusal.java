package reprise.bench.recordings.format;

import reprise.bench.BadInputException;

/** The wording of a refused recording: the file, the line where there is one, and the cause. */
public final class Refusal {
  private Refusal() {}

  public static BadInputException of(String file, String cause) {
    return new BadInputException(file + ": " + cause);
  }

  public static BadInputException of(String file, long line, String cause) {
    return of(file + ", line " + line, cause);
  }

  /** A value from the file, short enough for a message. */
  public static String quoted(String value) {
    String shown = value.length() > 30 ? value.substring(0, 30) + "..." : value;
    return value.isEmpty() ? "empty" : '"' + shown.replaceAll("\\p{Cntrl}", "?") + '"';
  }
}
