package reprise.bench.recordings.format.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A record's text, with its quoted values made fit for a parser. The engines copy into them what
 * robots print and are named, at any length and with characters that the format forbids. So each
 * value is cut short, and such characters are replaced.
 */
public final class RecordText extends Reader {
  /** Longer than any number or name. */
  public static final int MAX_VALUE_CHARS = 1000;

  private static final char REPLACEMENT = '\uFFFD';

  private static final int HEX_DIGITS_IN_AN_ESCAPE = 4;

  private final Reader source;
  private final boolean xml;
  private boolean quoted;
  private boolean keeping;
  private int valueChars;
  private boolean inEntity;
  private boolean afterBackslash;
  private int hexDigitsLeft;

  private RecordText(InputStream bytes, boolean xml) throws IOException {
    this.source = decode(bytes);
    this.xml = xml;
  }

  public static Reader ofXml(InputStream bytes) throws IOException {
    return new RecordText(bytes, true);
  }

  public static Reader ofJson(InputStream bytes) throws IOException {
    return new RecordText(bytes, false);
  }

  /** Text as it stands: UTF-8, unless a byte-order mark says UTF-16. Stray bytes are replaced. */
  public static Reader decode(InputStream bytes) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(
        text, Objects.requireNonNullElse(text.getBOMCharsetName(), UTF_8.name()));
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int kept = offset;
    while (kept == offset && length > 0) {
      int count = source.read(into, offset, length);
      if (count < 0) {
        return -1;
      }
      for (int i = offset; i < offset + count; i++) {
        char c = into[i];
        if (keeps(c)) {
          into[kept++] = quoted && isForbidden(c) ? REPLACEMENT : c;
        }
      }
    }
    return kept - offset;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private static boolean isForbidden(char c) {
    return (c < ' ' && c != '\n') || c > REPLACEMENT;
  }

  private boolean keeps(char c) {
    if (!quoted) {
      quoted = c == '"';
      valueChars = 0;
      return true;
    }
    // No engine writes these inside a value, so the parser must see them, and count the lines.
    if (c == '\n' || (xml && c == '<')) {
      quoted = xml && c == '\n';
      return true;
    }
    if (continuesEscape(c) || Character.isLowSurrogate(c)) {
      return keeping;
    }
    quoted = c != '"';
    keeping = !quoted || valueChars < MAX_VALUE_CHARS;
    valueChars += keeping ? 1 : 0;
    return keeping;
  }

  /** A value is cut between escapes, never inside one. */
  private boolean continuesEscape(char c) {
    if (xml) {
      boolean continues = inEntity && c != '"';
      inEntity = continues ? c != ';' : c == '&';
      return continues;
    }
    if (afterBackslash) {
      afterBackslash = false;
      hexDigitsLeft = c == 'u' ? HEX_DIGITS_IN_AN_ESCAPE : 0;
      return true;
    }
    if (hexDigitsLeft > 0) {
      hexDigitsLeft--;
      return true;
    }
    afterBackslash = c == '\\';
    return false;
  }
}
