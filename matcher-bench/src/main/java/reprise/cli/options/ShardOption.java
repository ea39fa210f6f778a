package reprise.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import reprise.bench.arena.challenge.Shard;

/** The {@code --shard} option of the commands whose battles several machines can share. */
public final class ShardOption {
  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Fraction.class,
      description =
          "Fight and save only part I of N, counted from 1. Copy all parts' --scores into one"
              + " folder, and run without this option for the report.")
  public @Nullable Shard shard;

  /** Reads {@code 2/8}. */
  static final class Fraction implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      if (text.matches("\\d{1,9}/\\d{1,9}")) {
        String[] parts = text.split("/", -1);
        Shard shard = new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        if (shard.number() >= 1 && shard.number() <= shard.count()) {
          return shard;
        }
      }
      throw new TypeConversionException("'" + text + "' is not I/N with I from 1 to N, as in 2/8");
    }
  }
}
