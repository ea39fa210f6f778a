package reprise.bench.output;

import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps names and messages from files and robots from steering the terminal that shows them. */
public final class TerminalText {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private TerminalText() {}

  /** Returns the text on one line, with each control character spelled as its code point. */
  public static String printable(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(found -> String.format(Locale.ROOT, "<U+%04X>", found.group().codePointAt(0)));
  }
}
