package reprise.bench.battle.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reprise.bench.battle.BattleResult;
import reprise.bench.battle.BattleSetup;
import reprise.bench.battle.Protocol.Entrant;
import reprise.bench.battle.Protocol.Failure;
import reprise.bench.battle.Protocol.Order;
import reprise.bench.battle.Protocol.Refusal;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleFinishedEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.BattleStartedEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;

/**
 * One ordered battle: starts it, passes the engine's events to those that count them, and makes the
 * answer. The engine calls the listener's methods on its battle thread, between turns.
 */
final class HostedBattle extends BattleAdaptor {
  /** The engine's default. */
  private static final long INACTIVITY_TURNS = 450;

  private final RobocodeEngine engine;
  private final Order order;
  private final Runnable onRoundEnded;
  private final GcWatch gc = new GcWatch();
  private final BattleStats stats = new BattleStats(gc, this::earnedTimeout);
  private final AtomicReference<String> firstError = new AtomicReference<>();
  private final AtomicReference<String> ownError = new AtomicReference<>();
  private @Nullable RobotSpecification idleSpecification;
  private @Nullable IdleRobot idle;
  private @Nullable LastTurn lastTurn;
  private @Nullable RobotClocks clocks;
  private @Nullable TraceWriter trace;
  private BattleResults[] scores = {};
  private long turns;

  HostedBattle(RobocodeEngine engine, Order order, Runnable onRoundEnded) {
    this.engine = engine;
    this.order = order;
    this.onRoundEnded = onRoundEnded;
  }

  /** Returns a {@link BattleResult}, a {@link Refusal} or a {@link Failure}. */
  Serializable fight() {
    engine.addBattleListener(this);
    try (TraceWriter writer =
        order.trace() == null ? null : new TraceWriter(order.trace(), order.setup())) {
      trace = writer;
      return run();
    } catch (IOException e) {
      return new Failure("cannot write the trace: " + e.getMessage());
    } finally {
      engine.removeBattleListener(this);
    }
  }

  private Serializable run() throws IOException {
    RobotSpecification[] repository = engine.getLocalRepository();
    List<RobotSpecification> robots = new ArrayList<>();
    for (Entrant entrant : order.entrants()) {
      Optional<RobotSpecification> robot = find(repository, entrant);
      if (robot.isEmpty()) {
        return new Refusal("Robocode cannot load " + entrant.className() + ": " + cause());
      }
      robots.add(robot.get());
    }
    if (order.idle() != null) {
      idleSpecification = engine.getLocalRepository(order.idle().className())[0];
    }
    BattleSetup setup = order.setup();
    RecordWriter.enable(order.record() != null);
    engine.runBattle(
        new BattleSpecification(
            setup.rounds(),
            INACTIVITY_TURNS,
            setup.coolingRate(),
            new BattlefieldSpecification(setup.width(), setup.height()),
            robots.toArray(RobotSpecification[]::new)),
        true);
    if (ownError.get() != null) {
      return new Failure("cannot follow the battle: " + summary(ownError.get()));
    }
    if (stats.contestants() < robots.size()) {
      // The engine drops a robot that lacks a class, and fights on without it.
      return new Refusal("Robocode cannot load a robot: " + cause());
    }
    if (trace != null && stats.hasTeams()) {
      return new Refusal("--trace records a duel of two robots, not of teams");
    }
    if (scores.length == 0) {
      return new Failure("the battle broke off: " + cause());
    }
    if (order.record() != null) {
      try {
        RecordWriter.save(Path.of(order.record()));
      } catch (IOException e) {
        return new Failure("cannot write the record: " + e.getMessage());
      }
    }
    return new BattleResult(
        engine.getVersion(),
        turnLimitNanos(),
        setup,
        turns,
        stats.results(scores),
        idle == null ? null : idle.skipped(),
        gc.pauses());
  }

  @Override
  public void onBattleStarted(BattleStartedEvent event) {
    Internals battle = Internals.currentBattle();
    PromptStart.install(new Internals(battle.get("hostManager")));
    lastTurn = new LastTurn(battle);
    clocks = new RobotClocks(battle);
    if (idleSpecification != null) {
      idle = new IdleRobot(battle, idleSpecification, gc);
    }
  }

  @Override
  public void onRoundStarted(RoundStartedEvent event) {
    gc.startRound();
    Objects.requireNonNull(lastTurn).startRound();
    Objects.requireNonNull(clocks).startRound();
    stats.startRound(event.getStartSnapshot());
    if (idle != null) {
      idle.startRound();
    }
  }

  @Override
  public void onTurnEnded(TurnEndedEvent event) {
    turns++;
    Objects.requireNonNull(lastTurn).endTurn(event.getTurnSnapshot().getRobots());
    Objects.requireNonNull(clocks).endTurn();
    gc.endTurn(event.getTurnSnapshot().getTurn());
    stats.endTurn(event.getTurnSnapshot());
    if (idle != null) {
      idle.takeTurn(event.getTurnSnapshot());
    }
    if (trace != null && !trace.append(event.getTurnSnapshot())) {
      trace = null;
      new Thread(engine::abortCurrentBattle, "abort").start();
    }
  }

  @Override
  public void onRoundEnded(RoundEndedEvent event) {
    stats.addHeldUp(Objects.requireNonNull(clocks)::heldUpTurns);
    if (idle != null) {
      idle.endRound();
    }
    onRoundEnded.run();
  }

  @Override
  public void onBattleFinished(BattleFinishedEvent event) {
    if (idle != null) {
      idle.release();
    }
  }

  @Override
  public void onBattleCompleted(BattleCompletedEvent event) {
    scores = event.getIndexedResults();
  }

  @Override
  public void onBattleMessage(BattleMessageEvent event) {
    stats.readEngineLog(event.getMessage());
  }

  /** Unlike the other events, this one may come on a robot's thread. */
  @Override
  public void onBattleError(BattleErrorEvent event) {
    firstError.compareAndSet(null, event.getError());
    // The engine logs what a listener throws and fights on, which would leave counts short.
    if (event.getError().contains(HostedBattle.class.toString())
        || event.getError().contains(RecordWriter.RECORDER)) {
      ownError.compareAndSet(null, event.getError());
    }
  }

  private boolean earnedTimeout(int robot) {
    return Objects.requireNonNull(clocks).earnedTimeout(robot);
  }

  private String cause() {
    return summary(Objects.requireNonNullElse(firstError.get(), "it is not a valid robot"));
  }

  /** Keeps an error's message and its exception's, and drops the stack trace. */
  private static String summary(String error) {
    return error.lines().limit(2).map(String::strip).collect(Collectors.joining(" "));
  }

  private static Optional<RobotSpecification> find(RobotSpecification[] all, Entrant entrant) {
    return Arrays.stream(all)
        .filter(robot -> entrant.className().equals(robot.getClassName()))
        .filter(
            robot -> {
              String root = String.valueOf(robot.getJarFile());
              return entrant.jar() == null ? !root.contains(".jar") : root.contains(entrant.jar());
            })
        .findFirst();
  }

  /** The engine has no getter for its limit, but saves it as soon as it is calibrated. */
  private static long turnLimitNanos() throws IOException {
    Properties settings = new Properties();
    try (InputStream in = Files.newInputStream(Path.of("config", "robocode.properties"))) {
      settings.load(in);
    }
    return Long.parseLong(settings.getProperty("robocode.cpu.constant"));
  }
}
