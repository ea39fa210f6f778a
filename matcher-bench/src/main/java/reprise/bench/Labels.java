package reprise.bench;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds a choice by the name that users type for it. */
public final class Labels {
  private Labels() {}

  /** Refuses an unknown name, with the names that there are. */
  public static <T> T find(String what, String typed, T[] choices, Function<T, String> label) {
    for (T choice : choices) {
      if (label.apply(choice).equalsIgnoreCase(typed)) {
        return choice;
      }
    }
    String names = Arrays.stream(choices).map(label).collect(Collectors.joining(", "));
    throw new BadInputException("no " + what + " is named " + typed + "; choose from " + names);
  }
}
