package reprise.bench.trace;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass over an engine's own record of a battle. It holds one turn at a time. */
interface TurnReader extends Closeable {
  /** The next turn, or null at the end. */
  @Nullable Turn next() throws IOException;

  /** The field. It is known once a turn has been read. */
  Field field();

  /** The robots' names by id, in the record's order. They are known once a turn has been read. */
  Map<Integer, String> names();

  /** The line being read, or 0 in a format that has none. */
  long line();
}
