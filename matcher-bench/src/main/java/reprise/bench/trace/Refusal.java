package reprise.bench.trace;

import reprise.bench.BadInputException;

/** The wording of a refused recording: the file, the line where there is one, and the cause. */
final class Refusal {
  private Refusal() {}

  static BadInputException of(String file, String cause) {
    return new BadInputException(file + ": " + cause);
  }

  static BadInputException of(String file, long line, String cause) {
    return of(file + ", line " + line, cause);
  }

  /** A value from the file, short enough for a message. */
  static String quoted(String value) {
    String shown = value.length() > 30 ? value.substring(0, 30) + "..." : value;
    return value.isEmpty() ? "empty" : '"' + shown.replaceAll("\\p{Cntrl}", "?") + '"';
  }
}
