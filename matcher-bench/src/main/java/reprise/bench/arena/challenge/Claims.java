package reprise.bench.arena.challenge;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which battles are being fought, among all commands on one score directory. A claim is the
 * system's lock on one byte of an empty file, so it ends with its command, however that ends. A
 * command opens the file once: on POSIX, closing it anywhere drops all of the process's locks.
 */
final class Claims implements Closeable {
  private final FileChannel file;

  Claims(Path directory) throws IOException {
    file = FileChannel.open(directory.resolve(".claims"), CREATE, WRITE);
  }

  /** Returns the claim to a battle, or null while another command has it. */
  @Nullable FileLock claim(String key) throws IOException {
    long position = ByteBuffer.wrap(DigestUtils.sha256(key)).getLong() >>> 2;
    return file.tryLock(position, 1, false);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
