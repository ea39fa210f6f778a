package reprise.bench.output;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Locale;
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
   * The draft takes the permissions of the file that it will replace.
   */
  public AtomicFile(Path target) throws IOException {
    boolean replacing = Files.exists(target);
    if (replacing && !Files.isRegularFile(target)) {
      throw refusal(target, "it is not a regular file");
    }
    if (replacing && !Files.isWritable(target)) {
      throw refusal(target, "permission denied");
    }
    try {
      // Unlike a mere test, this says why a path cannot be, as when its name is too long.
      this.target = Files.notExists(target) ? target.toAbsolutePath() : target.toRealPath();
      if (!Files.isDirectory(this.target.resolveSibling(""))) {
        throw refusal(target, "its directory does not exist");
      }
      draft = this.target.resolveSibling(".reprise-" + UUID.randomUUID() + ".part");
      draft.toFile().deleteOnExit();
      Files.createFile(draft);
    } catch (FileSystemException e) {
      throw refusal(target, reason(e));
    }
    if (replacing) {
      keepPermissions();
    }
  }

  /** Why the system refused, without the path, which may not be the user's. */
  static String reason(FileSystemException refused) {
    String reason = refused.getReason();
    if (reason != null) {
      return reason.toLowerCase(Locale.ROOT);
    }
    return refused instanceof AccessDeniedException
        ? "permission denied"
        : "nothing can be created there";
  }

  private static BadInputException refusal(Path target, String reason) {
    return new BadInputException("cannot write " + target + ": " + reason);
  }

  private void keepPermissions() throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null) {
      PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
      try {
        view.setPermissions(old.permissions());
        view.setGroup(old.group());
        view.setOwner(old.owner());
      } catch (FileSystemException notAllowed) {
        // Only root may give a file away, and some file systems have no permissions.
      }
    }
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
