package reprise.bench.recordings.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reprise.gun.PatternGun;
import reprise.gun.SimpleGun;

/** The guns that the command knows by name. */
public final class BuiltInGuns {
  public static final String DEFAULT = "default";
  public static final String CLASSIC = "classic";

  private BuiltInGuns() {}

  public static List<String> names() {
    return Stream.concat(
            Stream.of(DEFAULT, CLASSIC), Arrays.stream(SimpleGun.values()).map(SimpleGun::label))
        .toList();
  }

  /** The gun of one of the {@link #names}: once for each combination, if it matches patterns. */
  public static List<NamedGun> named(String name, Sweep sweep) {
    return switch (name) {
      case DEFAULT -> sweep.applyTo(name, platform -> PatternGun.builder());
      case CLASSIC -> sweep.applyTo(name, platform -> PatternGun.classic());
      default ->
          Arrays.stream(SimpleGun.values())
              .filter(gun -> gun.label().equals(name))
              .map(gun -> new NamedGun(name, gun::create))
              .toList();
    };
  }

  /** The default gun with more virtual guns, once for each combination. */
  public static List<NamedGun> defaultWith(List<NamedGun> virtualGuns, Sweep sweep) {
    String name =
        virtualGuns.stream()
            .map(NamedGun::name)
            .collect(Collectors.joining("+", DEFAULT + "+", ""));
    return sweep.applyTo(
        name,
        platform -> {
          PatternGun.Builder builder = PatternGun.builder();
          virtualGuns.forEach(gun -> builder.virtualGun(gun.name(), gun.source().apply(platform)));
          return builder;
        });
  }
}
