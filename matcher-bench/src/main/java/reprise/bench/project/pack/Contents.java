package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import reprise.bench.arena.robots.RepeatableJar;
import reprise.bench.project.Shipped;

/** The files of a package: code, resources, what describes the robot, and the licences. */
record Contents(Project project, Entry entry, Needs needs) {
  byte[] jar() throws IOException {
    return RepeatableJar.of(with(needs.classes.keySet(), "", "META-INF/"));
  }

  /** Returns a folder with the sources under {@code root}, and their list for {@code javac}. */
  Map<String, byte[]> folder(Collection<String> sources, String root) throws IOException {
    Map<String, byte[]> files = with(sources, root, "");
    String list = sources.stream().map(path -> root + path + "\n").collect(joining());
    files.put("sources.txt", list.getBytes(UTF_8));
    // Tank Royale's ladder refuses Windows line ends, and no shell runs a script that has them.
    files.replaceAll(
        (path, content) ->
            path.matches("[^/]*\\.(sh|cmd)|.*\\.java|LICEN[CS]E.*")
                ? new String(content, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1)
                : content);
    return files;
  }

  private Map<String, byte[]> with(Collection<String> code, String root, String licenceFolder)
      throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String path : code) {
      files.put(root + path, project.bytes(path));
    }
    for (String path : needs.resources()) {
      files.put(path, project.bytes(path));
    }
    files.putAll(entry.files());
    for (String name : List.of("LICENSE", "LICENSE.md", "LICENSE.txt", "LICENCE", "NOTICE")) {
      Optional<Path> licence = project.atTop(name);
      if (licence.isPresent()) {
        files.put(licenceFolder + name, Files.readAllBytes(licence.get()));
      }
    }
    if (code.stream().anyMatch(path -> path.startsWith("reprise/"))) {
      files.put(licenceFolder + "LICENSE-reprise", Files.readAllBytes(Shipped.file("", "LICENSE")));
    }
    return files;
  }
}
