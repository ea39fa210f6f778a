package reprise.bench.fit.danger;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import reprise.bench.BadInputException;
import reprise.bench.output.Progress;
import reprise.bench.recordings.format.load.Recording;
import reprise.tactics.internal.danger.DangerWeights;

/**
 * The whole fit: the views go on from the robot's present settings, and then the net starts afresh.
 * Some recordings are held out of both, to judge the result. The same input gives the same weights.
 */
public final class DangerFit {
  /** One recording in this many is held out. */
  private static final int HELD_OUT = 6;

  private static final double FIRST_VIEW_RATE = 0.08;
  private static final int NET_PASSES = 10;

  /** An example takes 9 KB, so no more than this many are drawn from all recordings. */
  private static final int MOST_EXAMPLES = 200_000;

  private final DangerWeights weights = new DangerWeights();
  private final List<Recording> taught = new ArrayList<>();
  private final List<Recording> heldOut = new ArrayList<>();
  private final Random random = new Random(1);
  private final int examplesEach;

  /** Takes at least two recordings. */
  public DangerFit(List<Recording> recordings) {
    if (recordings.size() < 2) {
      throw new BadInputException("the fit needs two recordings or more, since one is held out");
    }
    for (int i = 0; i < recordings.size(); i++) {
      (i % HELD_OUT == 1 ? heldOut : taught).add(recordings.get(i));
    }
    examplesEach = Math.max(1, MOST_EXAMPLES / recordings.size());
  }

  /** Fits, with so many passes over the recordings for the views. */
  public DangerReport run(int viewPasses) throws IOException {
    int viewSteps = viewPasses * taught.size();
    try (Progress progress =
        new Progress("Fitting", viewSteps + taught.size() + NET_PASSES + heldOut.size())) {
      ViewFit views = new ViewFit(weights);
      for (int step = 0; step < viewSteps; step++) {
        if (step % taught.size() == 0) {
          Collections.shuffle(taught, random);
        }
        views.learn(
            taught.get(step % taught.size()), FIRST_VIEW_RATE * (1 - (double) step / viewSteps));
        progress.step();
      }
      List<WaveExample> examples = new ArrayList<>();
      for (Recording recording : taught) {
        examples.addAll(examples(recording));
        progress.step();
      }
      if (examples.isEmpty()) {
        throw new BadInputException("in these recordings nobody fires at a target that moves");
      }
      NetFit net = new NetFit(weights.net);
      for (int pass = 0; pass < NET_PASSES; pass++) {
        net.learn(examples, pass, NET_PASSES);
        progress.step();
      }
      List<DangerReport.Line> lines = new ArrayList<>();
      for (Recording recording : heldOut) {
        lines.add(DangerReport.Line.of(recording.shortName(), examples(recording), net));
        progress.step();
      }
      return new DangerReport(taught.size(), examples.size(), lines);
    }
  }

  /** The robot's source file, with the weights as they now are. */
  public String source() {
    return WeightsSource.of(weights);
  }

  /** An even draw from a recording's waves, by reservoir sampling. */
  private List<WaveExample> examples(Recording recording) throws IOException {
    List<WaveExample> drawn = new ArrayList<>();
    int[] seen = {0};
    WaveReplay.play(
        recording,
        weights,
        (replay, shot, offset) -> {
          int place = random.nextInt(++seen[0]);
          if (drawn.size() < examplesEach) {
            drawn.add(new WaveExample(replay.model.guesses(shot), shot, offset));
          } else if (place < examplesEach) {
            drawn.set(place, new WaveExample(replay.model.guesses(shot), shot, offset));
          }
        });
    return drawn;
  }
}
