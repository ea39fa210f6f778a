package reprise.bench.recordings.format.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import reprise.bench.recordings.format.Refusal;

/** Gets at a recording inside gzip or zip, which both engines write under several names. */
final class Archive {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final String GZIP = "\u001f\u008b";
  private static final String ZIP = "PK\u0003\u0004";

  private Archive() {}

  /** A file's content. It may be packed twice: by its engine, and again by its user. */
  static BufferedInputStream open(Path file) throws IOException {
    BufferedInputStream stored = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES);
    try {
      if (Format.head(stored).startsWith(ZIP)) {
        requireOneFile(file);
      }
      return unpacked(unpacked(stored));
    } catch (IOException | RuntimeException e) {
      stored.close();
      throw e;
    }
  }

  /** Tells whether a file is gzip or zip. Reading such a file fails if it is cut off. */
  static boolean isPacked(Path file) throws IOException {
    try (BufferedInputStream stored = new BufferedInputStream(Files.newInputStream(file))) {
      String head = Format.head(stored);
      return head.startsWith(GZIP) || head.startsWith(ZIP);
    }
  }

  private static void requireOneFile(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
        throw Refusal.of(file.toString(), "this is a workbook or a document; save it as CSV");
      }
      long files = zip.stream().filter(Archive::isContent).count();
      if (files != 1) {
        throw Refusal.of(
            file.toString(), "a zip of " + files + " files; unpack it, and name one recording");
      }
    }
  }

  private static BufferedInputStream unpacked(BufferedInputStream bytes) throws IOException {
    String head = Format.head(bytes);
    if (head.startsWith(GZIP)) {
      return new BufferedInputStream(new GZIPInputStream(bytes, BUFFER_BYTES), BUFFER_BYTES);
    }
    return head.startsWith(ZIP) ? new BufferedInputStream(content(bytes), BUFFER_BYTES) : bytes;
  }

  private static InputStream content(InputStream archive) throws IOException {
    ZipInputStream zip = new ZipInputStream(archive, ISO_8859_1);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (isContent(entry)) {
        return zip;
      }
    }
    throw new ZipException("no file in the archive");
  }

  /** A Mac adds a folder of attributes to the zips that it makes. */
  private static boolean isContent(ZipEntry entry) {
    return !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/");
  }
}
