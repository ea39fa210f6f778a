package reprise.bench.trace;

import java.io.IOException;

/** A battle record breaks its format or a limit. Whoever catches this knows where. */
final class MalformedRecordException extends IOException {
  private static final long serialVersionUID = 1L;

  MalformedRecordException(String cause) {
    super(cause);
  }
}
