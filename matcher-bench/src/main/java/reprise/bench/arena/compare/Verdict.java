package reprise.bench.arena.compare;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How the new robot stands to the old one. */
public enum Verdict {
  BETTER,
  WORSE,
  UNDECIDED;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
