package reprise.bench.recordings.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass over an engine's own record of a battle. It holds one turn at a time. */
public abstract class TurnReader implements Closeable {
  protected final InputStream bytes;

  /** The robots' names by id, in the record's order. They are known once a turn has been read. */
  protected final Map<Integer, String> names = new LinkedHashMap<>();

  /** It is known once a turn has been read. */
  protected @Nullable Field field;

  protected TurnReader(InputStream bytes) {
    this.bytes = bytes;
  }

  /** The next turn, or null at the end. */
  public abstract @Nullable Turn next() throws IOException;

  /** The line being read, or 0 in a format that has none. */
  public long line() {
    return 0;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
