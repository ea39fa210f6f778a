package reprise.cli.options;

import java.util.Iterator;
import java.util.stream.Stream;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Input;
import reprise.match.MatcherKind;

/** The names that an option takes, for its help. Each list comes from the code that reads them. */
public final class Choices {
  private Choices() {}

  /** The library's matchers. */
  public static final class Matchers implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(MatcherKind.values()).map(MatcherKind::label).iterator();
    }
  }

  /** What {@code bench} can time. */
  public static final class Contestants implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(ContestantKind.values()).map(ContestantKind::label).iterator();
    }
  }

  /** The movements that {@code bench} can feed. */
  public static final class Inputs implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Input.values()).map(Input::label).iterator();
    }
  }

  /** The built-in guns. */
  public static final class Guns implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return BuiltInGuns.names().iterator();
    }
  }
}
