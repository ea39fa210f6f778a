package reprise.bench.recordings.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.evaluate.Evaluation;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.VirtualBullet;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.bench.recordings.inspect.PlaybackReader.Playback;
import reprise.bench.recordings.inspect.ShotData.Reasons;
import reprise.gun.Aim;
import reprise.gun.Gun;
import reprise.gun.PatternGun;

/**
 * Streams one robot's shots at another, each with the bullet that a gun aims offline in its place.
 * They are the shots that {@code evaluate} scores, and any other whose bullet hit a robot or a
 * bullet.
 */
final class SideShots implements Evaluation.Watcher {
  private static final int MATCHES = 12;

  private final Playback playback;
  private final int shooter;
  private final int target;
  private final JsonGenerator json;
  private final Map<VirtualBullet, Aimed> inFlight = new HashMap<>();

  /** The shooter's bullets that are not yet written, by their round and frame. */
  private final Map<List<Integer>, Recorded> recorded = new LinkedHashMap<>();

  private int written;

  private record Aimed(PlayedRound round, Launch launch, @Nullable Reasons reasons) {}

  private record Recorded(PlayedRound round, Flight flight) {}

  SideShots(Playback playback, int shooter, int target, JsonGenerator json) {
    this.playback = playback;
    this.shooter = shooter;
    this.target = target;
    this.json = json;
    for (PlayedRound round : playback.rounds().values()) {
      for (Flight flight : round.bullets()) {
        if (flight.launch().owner() == shooter) {
          recorded.put(key(round, flight.launch()), new Recorded(round, flight));
        }
      }
    }
  }

  /** Writes {@code Side} of {@code data.js}, and returns the number of its shots. */
  int write(Recording recording, NamedGun gun) throws IOException {
    json.writeStartObject();
    json.writeNumberField("shooter", shooter);
    json.writeNumberField("target", target);
    json.writeArrayFieldStart("shots");
    Evaluation.run(recording.between(shooter + 1, target + 1), gun, true, this);
    for (Recorded bullet : recorded.values()) {
      Flight flight = bullet.flight();
      if (flight.struck()
          && flight.launch().frame() < bullet.round().robots().get(target).livedFrames()) {
        write(ShotData.of(bullet.round(), target, flight.launch(), flight, null, null));
      }
    }
    json.writeEndArray();
    json.writeEndObject();
    return written;
  }

  @Override
  public void onAim(VirtualBullet shot, Gun gun, @Nullable Aim aim, Row from) {
    PlayedRound round = playback.rounds().get(from.round());
    if (round == null) {
      return;
    }
    int frame = round.frameOf(from.tick());
    // A robot that leaves a record and comes back is dead to the page.
    if (frame >= 0
        && frame < round.robots().get(shooter).livedFrames()
        && frame < round.robots().get(target).livedFrames()) {
      var launch =
          new Launch(
              shooter,
              frame,
              from.shooterX(),
              from.shooterY(),
              shot.headingRadians(),
              shot.power());
      Reasons reasons =
          aim != null && gun instanceof PatternGun patterns
              ? Reasons.of(aim.gun(), aim.confidence(), patterns.explain(MATCHES))
              : null;
      inFlight.put(shot, new Aimed(round, launch, reasons));
    }
  }

  @Override
  public void onOver(VirtualBullet shot) throws IOException {
    Aimed aimed = inFlight.remove(shot);
    if (aimed == null) {
      return;
    }
    PlayedRound round = aimed.round();
    Recorded real = recorded.remove(key(round, aimed.launch()));
    if (shot.arrived() || (real != null && real.flight().struck())) {
      write(
          ShotData.of(
              round,
              target,
              real == null ? aimed.launch() : real.flight().launch(),
              real == null ? null : real.flight(),
              OfflineFlight.of(round, aimed.launch(), target),
              aimed.reasons()));
    }
  }

  private void write(ShotData shot) throws IOException {
    json.writeObject(shot);
    written++;
  }

  private static List<Integer> key(PlayedRound round, Launch launch) {
    return List.of(round.number(), launch.frame());
  }
}
