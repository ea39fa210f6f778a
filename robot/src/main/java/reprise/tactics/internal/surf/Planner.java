package reprise.tactics.internal.surf;

import java.util.Random;
import reprise.physics.Body;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Paint;
import reprise.turn.Canvas;

/**
 * Searches for the cheapest {@link Course}, and goes on from tick to tick where it left off. It
 * builds rivals wave by wave, each stage the best of a few random ones, and improves the rival and
 * the best by small changes. It can stop after any rival, so its work is bounded.
 */
final class Planner {
  private static final int DRAWS_PER_STAGE = 6;
  private static final int RIVAL_NUDGES = 3;
  private static final int BEST_NUDGES = 6;

  /** A change is played on while it would win with this part of the danger still to come. */
  private static final double HOPE = 0.5;

  private final Predictor predictor;
  private final ShadowValue shadowValue;
  private final Variations variations;
  private Course best = new Course();
  private Course rival = new Course();
  private final Course trial = new Course();

  Planner(Predictor predictor, ShadowValue shadowValue, Random random) {
    this.predictor = predictor;
    this.shadowValue = shadowValue;
    variations = new Variations(random);
  }

  /** Where the predictor writes the present. */
  Waypoint start() {
    return best.marks[0];
  }

  Course best() {
    return best;
  }

  /** Writes this tick's order, once the predictor has begun the tick. */
  void plan(int mostSteps, Drive drive) {
    int last = predictor.waves;
    shadowValue.clear();
    best.advance();
    for (int stage = 0; stage <= last; stage++) {
      play(best, stage, best.marks[stage]);
    }
    best.cost = predictor.cost(best.marks[last + 1], 0);
    do {
      buildRival(variations.nextInt(Math.max(1, last)));
      nudge(rival, RIVAL_NUDGES);
      if (rival.cost < best.cost) {
        Course beaten = best;
        best = rival;
        rival = beaten;
      }
      nudge(best, BEST_NUDGES);
    } while (predictor.steps < mostSteps);
    shadowValue.setCourse(best);
    predictor.steer(best, 0, best.marks[0], drive);
  }

  /** Paints where we plan to be as each wave has passed, and where a rammer will have got to. */
  void paint(Canvas canvas) {
    Body from = best.marks[0].me;
    for (int mark = 1; mark <= predictor.waves + 1; mark++) {
      Body to = best.marks[mark].me;
      canvas.setColor(Paint.GREEN);
      canvas.line(from.x(), from.y(), to.x(), to.y());
      Paint.box(canvas, to.x(), to.y());
      if (predictor.isPursued()) {
        canvas.setColor(Paint.ORANGE);
        Body rammer = best.marks[mark].pursuit.body;
        Paint.box(canvas, rammer.x(), rammer.y());
      }
      from = to;
    }
  }

  /** Keeps the best course's stages before {@code firstStage}. */
  private void buildRival(int firstStage) {
    rival.copyCommands(best);
    for (int mark = 0; mark <= firstStage; mark++) {
      rival.marks[mark].copyFrom(best.marks[mark], 0, predictor.waves, predictor.isPursued());
      rival.marks[mark].low = best.marks[mark].low;
      rival.marks[mark].high = best.marks[mark].high;
    }
    for (int stage = firstStage; stage <= predictor.waves; stage++) {
      Waypoint from = rival.marks[stage];
      int ticks = predictor.ticksOf(stage, from);
      double toCome = dangerAfter(best, stage);
      for (int draw = 0; draw < DRAWS_PER_STAGE; draw++) {
        trial.copyCommands(rival);
        variations.redraw(trial.commands, from.tick, ticks);
        double cost = predictor.cost(play(trial, stage, from), toCome);
        if (draw == 0 || cost < rival.cost) {
          rival.cost = cost;
          rival.copyCommands(trial);
          rival.swapMarks(trial, stage, stage);
        }
      }
    }
  }

  private void nudge(Course course, int times) {
    int last = predictor.waves;
    for (int time = 0; time < times; time++) {
      trial.copyCommands(course);
      int end = course.marks[last + 1].tick;
      int touched = variations.nudge(trial.commands, end);
      // A change may first show ticks later, or not at all. The stages before that stay as they
      // are, but count as played, so that the bound on steps is one on the changes tried too.
      int changed = trial.firstDifference(course, touched, end);
      int first = 0;
      while (first <= last && course.marks[first + 1].tick <= changed) {
        if (course.marks[first + 1].tick > touched) {
          predictor.count(course.marks[first], course.marks[first + 1]);
        }
        first++;
      }
      if (first > last) {
        continue;
      }
      Waypoint at = course.marks[first];
      double cost = 0;
      for (int stage = first; stage <= last && cost < course.cost; stage++) {
        at = play(trial, stage, at);
        cost = predictor.cost(at, HOPE * dangerAfter(course, stage));
      }
      if (cost < course.cost) {
        course.cost = cost;
        course.copyCommands(trial);
        course.swapMarks(trial, first, last);
      }
    }
  }

  private Waypoint play(Course course, int stage, Waypoint from) {
    Waypoint at = predictor.play(course, stage, from);
    shadowValue.offer(stage, at);
    return at;
  }

  private double dangerAfter(Course course, int stage) {
    return course.marks[predictor.waves + 1].danger - course.marks[stage + 1].danger;
  }
}
