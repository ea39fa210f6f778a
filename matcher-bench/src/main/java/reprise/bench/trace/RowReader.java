package reprise.bench.trace;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One pass over a recording, in order of round and tick. It holds at most a round in memory. */
public interface RowReader extends Closeable {
  /** The next row, or null at the end. */
  @Nullable Row next() throws IOException;
}
