package reprise.bench.recordings.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import reprise.bench.BadInputException;
import reprise.gun.PatternGun;
import reprise.gun.Platform;

/** Settings to try on a pattern gun, in every combination. */
public final class Sweep {
  private static final int MAX_COMBINATIONS = 1000;

  private List<Combination> combinations = List.of(new Combination("", builder -> {}));

  private record Combination(String label, Consumer<PatternGun.Builder> settings) {}

  /**
   * Multiplies the combinations by the values of one setting. No values leave it at its default.
   */
  public <T> Sweep over(
      String setting,
      List<T> values,
      Function<T, Object> label,
      BiConsumer<PatternGun.Builder, T> apply) {
    if (values.isEmpty()) {
      return this;
    }
    if ((long) combinations.size() * values.size() > MAX_COMBINATIONS) {
      throw new BadInputException("a sweep may have at most " + MAX_COMBINATIONS + " combinations");
    }
    List<Combination> product = new ArrayList<>();
    for (Combination before : combinations) {
      for (T value : values.stream().distinct().toList()) {
        product.add(
            new Combination(
                before.label + " " + setting + "=" + label.apply(value),
                before.settings.andThen(builder -> apply.accept(builder, value))));
      }
    }
    combinations = product;
    return this;
  }

  /** Whether no setting was given a value. */
  public boolean isEmpty() {
    return combinations.get(0).label.isEmpty();
  }

  /** A gun for each combination. Each is built once here, so that a bad one is refused at once. */
  public List<NamedGun> applyTo(String name, Function<Platform, PatternGun.Builder> preset) {
    List<NamedGun> guns = new ArrayList<>();
    for (Combination combination : combinations) {
      NamedGun gun =
          new NamedGun(
              name + combination.label,
              platform -> build(name, preset.apply(platform).platform(platform), combination));
      var unused = gun.source().apply(Platform.CLASSIC);
      guns.add(gun);
    }
    return guns;
  }

  private static PatternGun build(
      String name, PatternGun.Builder builder, Combination combination) {
    try {
      combination.settings.accept(builder);
      return builder.build();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(name + combination.label + ": " + e.getMessage(), e);
    }
  }
}
