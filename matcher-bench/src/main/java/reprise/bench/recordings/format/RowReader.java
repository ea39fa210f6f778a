package reprise.bench.recordings.format;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One pass over a recording, in order of round and tick. It holds at most a round in memory. */
public interface RowReader extends Closeable {
  /** The robots that the rows are of. */
  record Names(String target, String shooter) {
    /** CSV names nobody. */
    public static final Names UNKNOWN = new Names("the target", "the shooter");
  }

  /** The next row, or null at the end. */
  @Nullable Row next() throws IOException;

  /** The robots' names, once a row has been read. */
  default Names names() {
    return Names.UNKNOWN;
  }
}
