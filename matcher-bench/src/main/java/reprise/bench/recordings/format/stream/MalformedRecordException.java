package reprise.bench.recordings.format.stream;

import java.io.IOException;

/** A battle record breaks its format or a limit. Whoever catches this knows where. */
public final class MalformedRecordException extends IOException {
  private static final long serialVersionUID = 1L;

  public MalformedRecordException(String cause) {
    super(cause);
  }
}
