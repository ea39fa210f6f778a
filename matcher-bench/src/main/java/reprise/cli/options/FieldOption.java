package reprise.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import reprise.bench.recordings.format.Field;

/** The {@code --field} option of the commands that read recordings. */
public final class FieldOption {
  @Option(
      names = "--field",
      paramLabel = "WxH",
      converter = Size.class,
      description = "The battlefield of a recording that does not state its own. Default: 800x600.")
  public @Nullable Field field;

  /** Reads {@code 800x600}. */
  static final class Size implements ITypeConverter<Field> {
    @Override
    public Field convert(String text) {
      if (!text.matches("[1-9]\\d{2,4}[xX][1-9]\\d{2,4}")) {
        throw new TypeConversionException("'" + text + "' is not a size such as 800x600");
      }
      String[] sides = text.split("[xX]", -1);
      return new Field(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }
  }
}
