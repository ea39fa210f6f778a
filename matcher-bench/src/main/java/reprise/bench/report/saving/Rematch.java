package reprise.bench.report.saving;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.evaluate.Evaluation;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.PatternGun;

/** A recording cut into a first battle, which a gun learns from, and some short ones after it. */
final class Rematch {
  static final int MOST_ROUNDS = 35;
  static final int LATER_ROUNDS = 5;

  /** There is one later battle for each so many rounds. */
  static final int LEAST_ROUNDS = 2 * LATER_ROUNDS;

  private final String name;
  private final List<List<Row>> rounds;
  private final int firstRounds;
  private final PatternGun veteran;

  private Rematch(String name, List<List<Row>> rounds) throws IOException {
    this.name = name;
    this.rounds = rounds;
    firstRounds = rounds.size() - rounds.size() / LEAST_ROUNDS * LATER_ROUNDS;
    veteran = newGun();
    play(veteran, rounds.subList(0, firstRounds), null);
  }

  /** Plays the first battle, unless the recording is too short. */
  static Optional<Rematch> of(Recording recording) throws IOException {
    List<List<Row>> rounds = new ArrayList<>();
    try (RowReader rows = recording.open()) {
      List<Row> round = List.of();
      for (Row row = rows.next(); row != null; row = rows.next()) {
        if (round.isEmpty() || row.round() != round.get(0).round()) {
          if (rounds.size() == MOST_ROUNDS) {
            break;
          }
          round = new ArrayList<>();
          rounds.add(round);
        }
        round.add(row);
      }
    }
    return rounds.size() < LEAST_ROUNDS
        ? Optional.empty()
        : Optional.of(new Rematch(recording.name(), rounds));
  }

  byte[] save(int mostBytes) throws IOException {
    var out = new ByteArrayOutputStream();
    veteran.save(out, mostBytes);
    return out.toByteArray();
  }

  /** Plays each later battle with a new gun, which loads a file if there is one. */
  Score playLater(byte @Nullable [] file) throws IOException {
    List<Score> scores = new ArrayList<>();
    for (int first = firstRounds; first < rounds.size(); first += LATER_ROUNDS) {
      scores.add(play(newGun(), rounds.subList(first, first + LATER_ROUNDS), file));
    }
    return Score.overall(scores);
  }

  private PatternGun newGun() {
    return PatternGun.builder().platform(rounds.get(0).get(0).field().platform()).build();
  }

  /** The file is loaded after the first scan, which is when a robot learns its enemy's name. */
  private Score play(PatternGun gun, List<List<Row>> battle, byte @Nullable [] file)
      throws IOException {
    Iterator<Row> rows = battle.stream().flatMap(List::stream).iterator();
    RowReader reader =
        new RowReader() {
          private int read;

          @Override
          public @Nullable Row next() throws IOException {
            // An evaluation reads one row ahead.
            if (++read == 3 && file != null) {
              gun.load(new ByteArrayInputStream(file));
            }
            return rows.hasNext() ? rows.next() : null;
          }

          @Override
          public void close() {}
        };
    return Evaluation.run(name, reader, new NamedGun("default", platform -> gun));
  }
}
