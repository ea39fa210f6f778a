package reprise.bench.arena.battle;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.Protocol.Entrant;
import reprise.bench.arena.battle.Protocol.Order;
import reprise.bench.arena.battle.Protocol.TraceFile;
import reprise.bench.arena.robots.DataFolder;
import reprise.bench.output.AtomicFile;

/**
 * The real Robocode engine, ready to fight battles among the robots that it has copied, one at a
 * time. Its JVM starts with the first battle and serves the rest, unless a robot is banned or has
 * to be stopped: the next battle then gets a new one. Closing it, or Ctrl-C, ends that JVM and
 * removes its files; if this JVM is killed outright, the child sees its input close and exits.
 */
public final class Engine implements AutoCloseable {
  /**
   * What the user may ask of a single battle. Each may be left out.
   *
   * @param trace where to record the second robot's movement and the first one's gun
   * @param record where to save the engine's own record of the battle
   * @param data where robots' saved files come from, and go to afterwards
   */
  public record Extras(
      @Nullable Path trace, @Nullable Path record, @Nullable Path data, @Nullable Long seed) {}

  /** A battle was broken off at its time limit. */
  public static final class TooSlowException extends IOException {
    private static final long serialVersionUID = 1L;

    TooSlowException(Duration limit, IOException cause) {
      super("the battle took more than " + limit.toSeconds() + " s", cause);
    }
  }

  private final Installation installation;
  private final Consumer<String> notes;
  private final ScratchFolder folder = new ScratchFolder(this::release);
  private final ScratchHome home;
  private @Nullable EngineProcess process;
  private boolean released;

  /** Takes a copy of each robot as it is now. {@code notes} hears of files that are left out. */
  public Engine(Installation installation, Collection<Robot> robots, Consumer<String> notes)
      throws IOException {
    this.installation = installation;
    this.notes = notes;
    try {
      home = furnish(folder.path(), installation, robots);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Never while Ctrl-C removes the folder, which this would make anew. */
  private synchronized ScratchHome furnish(
      Path directory, Installation installation, Collection<Robot> robots) throws IOException {
    requireOpen();
    ScratchHome home = new ScratchHome(directory);
    Long turnLimitNanos = installation.turnLimitNanos();
    if (turnLimitNanos != null) {
      home.setTurnLimit(turnLimitNanos);
    }
    home.setDataQuota(installation.settings().dataQuotaBytes());
    home.add(Installation.idleRobot());
    for (Robot robot : robots) {
      home.add(robot);
    }
    return home;
  }

  /** Takes a copy of one more robot, between battles. The next battle gets a new JVM. */
  public synchronized void admit(Robot robot) throws IOException {
    requireOpen();
    if (process != null) {
      retire(process);
    }
    home.add(robot);
  }

  /** Fights a challenge's battle: by the standard rules and, to be faster, with no idle robot. */
  public BattleResult fight(List<Robot> robots, BattleSetup setup) throws IOException {
    return fight(robots, setup, new Extras(null, null, null, null), null);
  }

  /**
   * Fights a challenge's battle with extras. One with a seed has the idle robot, whose start draws
   * from that seed, so that {@link #fightBesideIdleRobot} repeats it.
   *
   * @param timeLimit how long the battle may take, not counting the engine's start
   * @throws TooSlowException if it takes longer
   */
  public BattleResult fight(
      List<Robot> robots, BattleSetup setup, Extras extras, @Nullable Duration timeLimit)
      throws IOException {
    Entrant idle = extras.seed() == null ? null : home.entrant(Installation.idleRobot());
    return fight(robots, setup, HouseRules.STANDARD, idle, extras, timeLimit, round -> {});
  }

  /** Fights a battle by the installation's own rules, and times an idle robot beside it. */
  public BattleResult fightBesideIdleRobot(
      List<Robot> robots, BattleSetup setup, Extras extras, Consumer<RoundResult> onRoundEnded)
      throws IOException {
    Entrant idle = home.entrant(Installation.idleRobot());
    HouseRules rules = installation.settings().houseRules();
    return fight(robots, setup, rules, idle, extras, null, onRoundEnded);
  }

  private BattleResult fight(
      List<Robot> robots,
      BattleSetup setup,
      HouseRules rules,
      @Nullable Entrant idle,
      Extras extras,
      @Nullable Duration timeLimit,
      Consumer<RoundResult> onRoundEnded)
      throws IOException {
    Path trace = extras.trace();
    try (AtomicFile csv = trace == null ? null : new AtomicFile(trace);
        AtomicFile br = extras.record() == null ? null : new AtomicFile(extras.record())) {
      DataFolder kept = extras.data() == null ? null : writable(extras.data(), robots);
      TraceFile csvDraft =
          csv == null
              ? null
              : new TraceFile(csv.draft().toString(), String.valueOf(trace).endsWith(".gz"));
      String brDraft = br == null ? null : br.draft().toString();
      Order order =
          new Order(entrants(robots), setup, rules, idle, csvDraft, brDraft, extras.seed());
      BattleResult result = run(robots, order, kept, timeLimit, onRoundEnded);
      if (csv != null) {
        csv.commit();
      }
      if (br != null) {
        br.commit();
      }
      if (kept != null) {
        home.keepData(kept);
      }
      return result;
    }
  }

  /**
   * Returns a digest of all that decides such a battle but chance: the engine, the turn limit if
   * one was set, the data quota, the setup, and the name and bytes of each robot.
   */
  public String fingerprint(List<Robot> robots, BattleSetup setup) {
    List<Object> parts = new ArrayList<>();
    installation.jars().forEach(jar -> parts.add(jar.toFile().getName()));
    parts.add(String.valueOf(installation.turnLimitNanos()));
    long quota = installation.settings().dataQuotaBytes();
    // The default quota adds nothing, so that the scores which Reprise 1.0 saved are found.
    if (quota != HomeSettings.DEFAULT_DATA_QUOTA) {
      parts.add("quota " + quota);
    }
    parts.add(List.of(setup.rounds(), setup.width(), setup.height(), setup.coolingRate()));
    robots.forEach(robot -> parts.add(List.of(robot.name(), home.digest(robot))));
    return DigestUtils.sha256Hex(parts.toString());
  }

  @Override
  public void close() {
    folder.close();
  }

  private List<Entrant> entrants(List<Robot> robots) {
    return robots.stream().map(home::entrant).toList();
  }

  private static DataFolder writable(Path folder, List<Robot> robots) throws IOException {
    DataFolder data = new DataFolder(folder);
    for (Robot robot : robots.stream().flatMap(Robot::fighters).toList()) {
      data.requireWritable(robot.className());
    }
    return data;
  }

  private BattleResult run(
      List<Robot> robots,
      Order order,
      @Nullable DataFolder kept,
      @Nullable Duration timeLimit,
      Consumer<RoundResult> onRoundEnded)
      throws IOException {
    EngineProcess engine = started();
    try {
      engine.awaitReady().forEach(this::noteLeftOut);
      resetData(robots, kept);
      return timeLimit == null
          ? engine.fight(order, onRoundEnded)
          : engine.fightWithin(timeLimit, order, onRoundEnded);
    } catch (IOException e) {
      requireOpen();
      throw e;
    } finally {
      if (engine.isTainted()) {
        retire(engine);
      }
    }
  }

  private void noteLeftOut(String root, List<String> files) {
    for (String file : files) {
      notes.accept(
          "Left out, since Robocode's scanner cannot read it: %s in %s"
              .formatted(file, home.sourceOf(root)));
    }
  }

  private synchronized void retire(EngineProcess engine) throws IOException {
    engine.stop();
    process = null;
    home.forgetRobots();
  }

  /** Never while Ctrl-C removes the home, which this would make anew. */
  private synchronized void resetData(List<Robot> robots, @Nullable DataFolder kept)
      throws IOException {
    requireOpen();
    home.resetData(robots, kept);
  }

  private synchronized EngineProcess started() throws IOException {
    requireOpen();
    if (process == null) {
      process = new EngineProcess(installation, home.directory());
    }
    return process;
  }

  private synchronized void requireOpen() throws InterruptedIOException {
    if (released) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized void release() {
    released = true;
    if (process != null) {
      process.stop();
    }
  }
}
