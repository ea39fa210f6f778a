package reprise.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import reprise.bench.BadInputException;
import reprise.bench.jmh.Measurement;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Json;

/** The folder that a report goes into. Each file appears whole, and other files are left alone. */
final class Folder {
  private final Path root;
  private final List<Path> written = new ArrayList<>();

  /** Refuses a folder that cannot be written, before any measuring. */
  Folder(Path root) throws IOException {
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new BadInputException("cannot write into " + root + ": it is not a folder");
    }
    this.root = Files.createDirectories(root);
    if (!Files.isWritable(root)) {
      throw new BadInputException("cannot write into " + root + ": permission denied");
    }
  }

  List<Path> written() {
    return List.copyOf(written);
  }

  void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  void write(String name, byte[] content) throws IOException {
    Path target = root.resolve(name);
    Files.createDirectories(target.toAbsolutePath().getParent());
    try (AtomicFile file = new AtomicFile(target)) {
      Files.write(file.draft(), content);
      file.commit();
    }
    written.add(target);
  }

  /** Writes JMH's own JSON, less the path of the JVM, which may hold a user's name. */
  void writeRaw(String name, List<Measurement> measurements) throws IOException {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(measurements.stream().map(Measurement::raw).toList());
    JsonNode results = new ObjectMapper().readTree(json.toByteArray());
    results.forEach(result -> ((ObjectNode) result).put("jvm", "java"));
    write(name, Json.format(results) + "\n");
  }
}
