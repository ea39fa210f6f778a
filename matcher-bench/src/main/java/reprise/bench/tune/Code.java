package reprise.bench.tune;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javax.lang.model.SourceVersion;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import reprise.bench.BadInputException;
import reprise.bench.tune.TunableCalls.Call;
import reprise.tuning.Tunable;

/** Every class that a gun or a robot can reach, as it is now, and the constants in them. */
final class Code {
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Map<String, TunableCalls> tunable = new TreeMap<>();
  private final Map<String, Call> calls = new LinkedHashMap<>();

  /**
   * Follows the references from some classes.
   *
   * @param own tells whether a class file, by its path, will be loaded from this class path
   */
  Code(List<Path> classPath, Collection<String> roots, Predicate<String> own) throws IOException {
    URL[] urls = FileUtils.toURLs(classPath.stream().map(Path::toFile).toArray(File[]::new));
    Set<String> seen = new HashSet<>(roots);
    try (URLClassLoader files = new URLClassLoader(urls, null)) {
      for (Deque<String> waiting = new ArrayDeque<>(roots); !waiting.isEmpty(); ) {
        String name = waiting.remove();
        String path = pathOf(name);
        if (SourceVersion.isIdentifier(name.replace('.', '_'))
            && files.findResource(path) != null
            && own.test(path)) {
          try (InputStream in = Objects.requireNonNull(files.getResourceAsStream(path))) {
            add(name, in.readAllBytes()).stream().filter(seen::add).forEach(waiting::add);
          }
        }
      }
    }
    if (calls.isEmpty()) {
      throw new BadInputException(
          String.join(", ", roots)
              + " has nothing to tune: mark a constant with reprise.tuning.Tunable, and compile");
    }
  }

  static String pathOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  /** Returns the constants of these names, or all if none is given. */
  List<Constant> constants(List<String> names) {
    for (String name : names) {
      if (!calls.containsKey(name)) {
        throw new BadInputException(
            "no constant is named " + name + "; there are: " + String.join(", ", calls.keySet()));
      }
    }
    return calls.values().stream()
        .sorted(Comparator.comparing(Call::file).thenComparingInt(Call::line))
        .map(Call::constant)
        .filter(constant -> names.isEmpty() || names.contains(constant.name()))
        .toList();
  }

  /** Returns the file and line of a constant's first call. */
  String source(Constant constant) {
    return Objects.requireNonNull(calls.get(constant.name())).source();
  }

  String digest() {
    MessageDigest digest = DigestUtils.getSha256Digest();
    classes.values().forEach(digest::update);
    return Hex.encodeHexString(digest.digest());
  }

  /** Returns all the classes by name, as if the author had pasted these values. */
  Map<String, byte[]> with(Map<Constant, Double> values) {
    Map<String, byte[]> changed = new TreeMap<>(classes);
    ToDoubleFunction<Call> valueOf =
        call -> values.getOrDefault(call.constant(), call.constant().value());
    tunable.forEach((name, file) -> changed.put(name, file.with(valueOf)));
    return changed;
  }

  private List<String> add(String name, byte[] bytes) {
    classes.put(name, bytes);
    try {
      TunableCalls file = new TunableCalls(bytes);
      List<String> references = file.references();
      if (references.contains(Tunable.class.getName())) {
        tunable.put(name, file);
        file.with(this::add);
      }
      return references;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new BadInputException(pathOf(name) + " is not a readable class: " + e.getMessage(), e);
    }
  }

  private double add(Call call) {
    Constant constant = call.constant();
    String stated = call.source() + ": " + constant.call(constant.value());
    double range = constant.max() - constant.min();
    if (!(range > 0 && Double.isFinite(range))) {
      throw new BadInputException(stated + " needs a finite range, with its lower end first");
    }
    if (!(constant.value() >= constant.min() && constant.value() <= constant.max())) {
      throw new BadInputException(stated + " has its default outside its range");
    }
    Call first = calls.putIfAbsent(constant.name(), call);
    if (first != null && !first.constant().equals(constant)) {
      throw new BadInputException(
          stated + " has the name of another constant, at " + first.source());
    }
    return constant.value();
  }
}
