package reprise.bench.arena.battle.host.reflect;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Saves the engine's own record of a battle as a {@code .br} file: a zip of one serialized stream,
 * the header and then the turns. The engine's {@code saveRecord} would hold every turn on the heap,
 * and only log a failure to write. So this copies the bytes that its recorder has spooled.
 */
public final class RecordWriter {
  /** The name by which the recorder shows in the stack trace of a failure that it logs. */
  public static final String RECORDER = "net.sf.robocode.recording.RecordManager";

  /** A serialized stream's magic number and version. */
  private static final int STREAM_HEADER_BYTES = 4;

  private RecordWriter() {}

  /** Has the engine record the next battle, or not. */
  public static void enable(boolean recording) {
    new Internals(Internals.battleManager().get("properties"))
        .call("setOptionsCommonEnableReplayRecording", recording);
  }

  /** Writes the battle that has just ended into a draft, which the command has made. */
  public static void save(Path draft) throws IOException {
    Internals recorder = new Internals(Internals.battleManager().get("recordManager"));
    try (InputStream turns = Files.newInputStream(((File) recorder.get("tempFile")).toPath());
        ZipOutputStream zip =
            new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.WRITE)))) {
      zip.putNextEntry(new ZipEntry("robocode.br"));
      ObjectOutputStream header = new ObjectOutputStream(zip);
      header.writeObject(recorder.get("recordInfo"));
      // The turns number their objects from the start of a stream.
      header.reset();
      header.flush();
      turns.skipNBytes(STREAM_HEADER_BYTES);
      turns.transferTo(zip);
    }
  }
}
