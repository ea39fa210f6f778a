package reprise.bench.arena.battle.host;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Protocol.TraceFile;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RandomFactory;
import robocode.control.RobocodeEngine;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.TurnEndedEvent;

/**
 * Has the engine fight one duel and save it in each of its forms, beside our CSV. It runs in a JVM
 * of its own, in a Robocode home, with the arguments SHOOTER,TARGET and ROUNDS.
 */
public final class RecordMaker {
  private RecordMaker() {}

  public static void main(String[] args) throws Exception {
    Files.createDirectories(Path.of("config"));
    Files.writeString(
        Path.of("config/robocode.properties"),
        "robocode.cpu.constant=5000000000\nrobocode.options.common.enableReplayRecording=true\n");
    var engine = new RobocodeEngine(new File("").getAbsoluteFile());
    RandomFactory.resetDeterministic(1);
    var setup = new BattleSetup(Integer.parseInt(args[1]), 800, 600);
    var csv = new TraceFile(Files.createFile(Path.of("duel.csv.gz")).toString(), true);
    try (var trace = new TraceWriter(csv, setup)) {
      engine.addBattleListener(
          new BattleAdaptor() {
            @Override
            public void onTurnEnded(TurnEndedEvent event) {
              trace.append(event.getTurnSnapshot());
            }
          });
      engine.runBattle(
          new BattleSpecification(
              setup.rounds(), new BattlefieldSpecification(), engine.getLocalRepository(args[0])),
          true);
    }
    // As -record and -recordXML save it, and then as auto recording does.
    save("duel.br", "BINARY_ZIP", false);
    save("duel.xml", "XML", false);
    save("duel.xml.zip", "XML_ZIP", true);
    save("duel.zip.br", "BINARY_ZIP", true);
    save("duel", "CSV", false);
    Runtime.getRuntime().halt(0);
  }

  private static void save(String file, String format, boolean brief)
      throws ReflectiveOperationException {
    EngineInside.call(
        "recording.IRecordManager",
        "saveRecord",
        file,
        EngineInside.type("recording.BattleRecordFormat").getField(format).get(null),
        EngineInside.type("serialization.SerializableOptions")
            .getConstructor(boolean.class)
            .newInstance(brief));
  }
}
