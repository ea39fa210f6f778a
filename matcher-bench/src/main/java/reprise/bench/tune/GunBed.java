package reprise.bench.tune;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import reprise.bench.BadInputException;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.UserGuns;
import reprise.gun.Gun;

/** Scores a gun by its mean hit rate on recordings. Each trial loads its classes anew. */
public final class GunBed extends TestBed {
  static final String SCORING = "HIT_RATE";

  private final List<Path> classPath;
  private final Split recordings;
  private final int jobs;
  private final Consumer<String> notes;

  /** Finds the gun's constants. {@code notes} hears of values with which it fails. */
  public GunBed(
      String name, List<Path> classPath, Split recordings, int jobs, Consumer<String> notes)
      throws IOException {
    super(name, SCORING, codeOf(name, classPath), false);
    this.classPath = classPath;
    this.recordings = recordings;
    this.jobs = jobs;
    this.notes = notes;
  }

  private static Code codeOf(String name, List<Path> classPath) throws IOException {
    try (UserGuns guns = new UserGuns(classPath)) {
      guns.load(name);
    }
    ClassLoader command = Gun.class.getClassLoader();
    return new Code(classPath, List.of(name), path -> command.getResource(path) == null);
  }

  @Override
  String digest() {
    return recordings.digest;
  }

  @Override
  double score(Map<Constant, Double> values, int trial) {
    try {
      return StatUtils.mean(hitRates(values, recordings.searched));
    } catch (BadInputException fault) {
      if (trial == 1) {
        throw fault;
      }
      notes.accept("Scored as 0: " + fault.getMessage());
      return 0;
    }
  }

  @Override
  Check check(Map<Constant, Double> values, int mostSeasons) {
    return Check.of(
        hitRates(Map.of(), recordings.heldOut), hitRates(values, recordings.heldOut), 0);
  }

  /** Each job takes a run of the recordings, so that no two threads share a static field. */
  private double[] hitRates(Map<Constant, Double> values, List<Replay> replays) {
    Map<String, byte[]> classes = code.with(values);
    int size = replays.size();
    try {
      return IntStream.range(0, jobs)
          .parallel()
          .mapToObj(job -> replays.subList(size * job / jobs, size * (job + 1) / jobs))
          .flatMap(part -> replay(classes, part).stream())
          .mapToDouble(Double::doubleValue)
          .toArray();
    } catch (BadInputException fault) {
      List<String> tried =
          values.entrySet().stream().map(each -> each.getKey().call(each.getValue())).toList();
      throw tried.isEmpty()
          ? fault
          : new BadInputException(fault.getMessage() + ", with " + String.join(", ", tried), fault);
    }
  }

  private List<Double> replay(Map<String, byte[]> classes, List<Replay> replays) {
    try (UserGuns guns = new UserGuns(classPath, classes)) {
      NamedGun gun = guns.load(name);
      List<Double> rates = new ArrayList<>();
      for (Replay replay : replays) {
        rates.add(replay.score(gun).hitRate().percent());
      }
      return rates;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
