package reprise.bench.output;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * Progress of long work, on standard error: a live bar in a terminal, and an occasional plain line
 * when the output goes to a file or a pipe.
 */
public final class Progress implements AutoCloseable {
  private static final int TERMINAL_INTERVAL_MILLIS = 250;
  private static final int LOG_INTERVAL_MILLIS = 15_000;
  private static final int LOG_WIDTH = 100;

  private final ProgressBar bar;
  private String lastLine = "";

  /** Starts showing a task that ends after {@code steps} steps. */
  public Progress(String task, long steps) {
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(TerminalText.printable(task))
            .setInitialMax(steps)
            .setStyle(ProgressBarStyle.ASCII);
    if (toTerminal()) {
      builder.setUpdateIntervalMillis(TERMINAL_INTERVAL_MILLIS).clearDisplayOnFinish();
    } else {
      builder
          .setUpdateIntervalMillis(LOG_INTERVAL_MILLIS)
          .setConsumer(new DelegatingProgressBarConsumer(this::log, LOG_WIDTH));
    }
    bar = builder.build();
  }

  /** Counts one step as done. Any thread may call it. */
  public void step() {
    bar.step();
  }

  /** Names the step now under way. */
  public void describe(String step) {
    bar.setExtraMessage(TerminalText.printable(step));
  }

  @Override
  public void close() {
    bar.close();
  }

  /** The bar draws its last state twice, which a terminal hides and a log would not. */
  private synchronized void log(String line) {
    if (!line.equals(lastLine)) {
      System.err.println(line.stripTrailing());
    }
    lastLine = line;
  }

  // Console.isTerminal() needs Java 22. JDK 22 to 24 draw the live bar into a pipe too.
  @SuppressWarnings("SystemConsoleNull")
  private static boolean toTerminal() {
    return System.console() != null;
  }
}
