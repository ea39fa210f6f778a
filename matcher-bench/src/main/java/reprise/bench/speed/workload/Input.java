package reprise.bench.speed.workload;

import java.io.IOException;
import java.util.Locale;
import reprise.bench.Labels;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/** What an enemy does in a benchmark: real movement, or one of the worst cases for a search. */
public enum Input {
  RECORDING,
  /** Every window is equal. */
  STILL,
  /** Every second window is equal. */
  PERIOD_TWO,
  /** Velocity and turn are drawn afresh each tick, so no window is near any other. */
  NOISE;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Input labelled(String label) {
    return Labels.find("input", label, values(), Input::label);
  }

  /** The rows of {@code recording}, or else rows without end, the same on every call. */
  public RowReader open(Recording recording) throws IOException {
    return this == RECORDING ? recording.open() : new SyntheticRows(this);
  }
}
