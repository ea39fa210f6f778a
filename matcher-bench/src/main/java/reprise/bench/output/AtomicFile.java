package reprise.bench.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import reprise.bench.BadInputException;

/**
 * A file that appears whole or not at all. Write to {@link #draft()}, then {@link #commit()}. A
 * failure or Ctrl-C before that removes the draft and leaves an older file as it was.
 */
public final class AtomicFile implements AutoCloseable {
  private final Path target;
  private final Path draft;

  /**
   * Creates the draft beside the target, so that an unwritable place is refused before any work.
   */
  public AtomicFile(Path target) throws IOException {
    this.target = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new BadInputException("cannot write " + target + ": it is not a regular file");
    }
    if (!Files.isDirectory(this.target.resolveSibling(""))) {
      throw new BadInputException("cannot write " + target + ": its directory does not exist");
    }
    draft = this.target.resolveSibling(".reprise-" + UUID.randomUUID() + ".part");
    draft.toFile().deleteOnExit();
    Files.createFile(draft);
  }

  /** Returns the file to write. */
  public Path draft() {
    return draft;
  }

  /** Puts the draft, which the caller has closed, in the target's place. */
  public void commit() throws IOException {
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(draft);
  }
}
