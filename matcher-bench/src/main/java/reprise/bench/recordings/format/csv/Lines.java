package reprise.bench.recordings.format.csv;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Refusal;

/**
 * Text handed out no more than a line at a time, so that the line being read is always known, and a
 * row that is too long is refused before it fills the heap. Every line ending becomes {@code \n}.
 */
final class Lines extends Reader {
  static final int MAX_ROW_CHARS = 65_536;

  private final String file;
  private final Reader source;
  private final char[] buffer = new char[8192];
  private int position;
  private int limit;
  private boolean afterReturn;
  private boolean atLineStart = true;
  private long number;
  private int rowChars;

  Lines(String file, Reader source) {
    this.file = file;
    this.source = source;
  }

  /** The number, from 1, of the line last read from. */
  long number() {
    return number;
  }

  /** Starts the count towards the limit again. A quoted cell makes a row span lines. */
  void startRow() {
    rowChars = 0;
  }

  @Nullable String readLine() throws IOException {
    startRow();
    StringBuilder line = new StringBuilder();
    int c;
    while ((c = read()) >= 0 && c != '\n') {
      line.append((char) c);
    }
    return c < 0 && line.isEmpty() ? null : line.toString();
  }

  @Override
  public int read() throws IOException {
    int c = nextChar();
    if (afterReturn && c == '\n') {
      c = nextChar();
    }
    afterReturn = c == '\r';
    if (c < 0) {
      return c;
    }
    if (atLineStart) {
      number++;
    }
    atLineStart = afterReturn || c == '\n';
    rowChars += Character.isLowSurrogate((char) c) ? 0 : 1;
    // The line ending that closes a row is no part of it.
    if (rowChars > MAX_ROW_CHARS + (atLineStart ? 1 : 0)) {
      throw Refusal.of(file, number, "a row is longer than " + MAX_ROW_CHARS + " characters");
    }
    return atLineStart ? '\n' : c;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int count = 0;
    while (count < length && (count == 0 || !atLineStart)) {
      int c = read();
      if (c < 0) {
        return count == 0 ? -1 : count;
      }
      into[offset + count++] = (char) c;
    }
    return count;
  }

  private int nextChar() throws IOException {
    if (position >= limit) {
      position = 0;
      limit = source.read(buffer);
    }
    return limit < 0 ? -1 : buffer[position++];
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
