package reprise.bench.arena.battle;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A temporary folder that goes when it is closed, or on Ctrl-C at any moment. */
public final class ScratchFolder implements AutoCloseable {
  private final Runnable stopWriting;
  private final Thread onShutdown = new Thread(this::remove, "scratch folder shutdown");
  private @Nullable Path path;

  /**
   * Makes the folder, unless Ctrl-C has come already.
   *
   * @param stopWriting runs before the removal, and returns once nothing will write there again
   */
  public ScratchFolder(Runnable stopWriting) throws IOException {
    this.stopWriting = stopWriting;
    create();
  }

  public synchronized Path path() {
    return Objects.requireNonNull(path);
  }

  @Override
  public void close() {
    remove();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // Ctrl-C came first, and the hook has run or is running.
    }
  }

  /** The hook is there before the folder, and waits for this lock. */
  private synchronized void create() throws IOException {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      throw new InterruptedIOException("interrupted");
    }
    path = Files.createTempDirectory(temporaryFiles(), "reprise-");
  }

  /** Java cannot read from a jar below a folder whose name ends in "!", so this stays above it. */
  private static Path temporaryFiles() throws IOException {
    Path folder = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
    while (folder.toUri().toString().contains("!/")) {
      folder = folder.resolve("..").normalize();
    }
    return folder;
  }

  private void remove() {
    stopWriting.run();
    synchronized (this) {
      if (path != null) {
        FileUtils.deleteQuietly(path.toFile());
      }
    }
  }
}
