package reprise.bench.arena.robots;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes a jar whose bytes depend on its files alone, since saved battles know a jar by them. */
public final class RepeatableJar {
  private static final LocalDateTime FILE_TIME = LocalDateTime.of(2001, 1, 1, 0, 0);

  private RepeatableJar() {}

  /** Takes each file by its path. */
  public static byte[] of(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        ZipEntry header = new ZipEntry(file.getKey());
        header.setTimeLocal(FILE_TIME);
        jar.putNextEntry(header);
        jar.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
