package reprise.bench.recordings.format.stream;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Refuses a turn that takes too many bytes, before a parser has gathered them on the heap. */
public final class SizeLimit extends ProxyInputStream {
  static final int MAX_TURN_MEGABYTES = 16;

  private long taken;

  public SizeLimit(InputStream bytes) {
    super(bytes);
  }

  /** Starts the count for the next turn. */
  public void renew() {
    taken = 0;
  }

  @Override
  protected void afterRead(int count) throws IOException {
    taken += Math.max(0, count);
    if (taken > (long) MAX_TURN_MEGABYTES << 20) {
      throw new MalformedRecordException("one turn takes more than " + MAX_TURN_MEGABYTES + " MB");
    }
  }
}
