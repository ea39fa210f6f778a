package reprise.bench.arena.battle.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Protocol.Entrant;
import reprise.bench.arena.battle.Protocol.Failure;
import reprise.bench.arena.battle.Protocol.Order;
import reprise.bench.arena.battle.Protocol.Refusal;
import reprise.bench.arena.battle.RoundResult;
import reprise.bench.arena.battle.host.reflect.HandlerWatch;
import reprise.bench.arena.battle.host.reflect.Internals;
import reprise.bench.arena.battle.host.reflect.PromptStart;
import reprise.bench.arena.battle.host.reflect.RecordWriter;
import reprise.bench.arena.battle.host.reflect.RobotThreads;
import reprise.bench.arena.battle.host.reflect.Roster;
import reprise.bench.arena.battle.host.reflect.Seeds;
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
  private final RobocodeEngine engine;
  private final Order order;
  private final Consumer<RoundResult> onRoundEnded;
  private final GcWatch gc = new GcWatch();
  private final BattleStats stats = new BattleStats(gc, this::earnedTimeout);
  private final RoundScores roundScores = new RoundScores();
  private final @Nullable Seeds seeds;
  private final AtomicReference<String> firstError = new AtomicReference<>();
  private final AtomicReference<String> ownError = new AtomicReference<>();
  private volatile @Nullable Internals battle;
  private @Nullable RobotSpecification idleSpecification;
  private @Nullable IdleRobot idle;
  private @Nullable LastTurn lastTurn;
  private @Nullable RobotClocks clocks;
  private @Nullable TraceWriter trace;
  private BattleResults[] scores = {};
  private long turns;
  private volatile boolean robotDropped;

  HostedBattle(RobocodeEngine engine, Order order, Consumer<RoundResult> onRoundEnded) {
    this.engine = engine;
    this.order = order;
    this.onRoundEnded = onRoundEnded;
    seeds = order.seed() == null ? null : new Seeds(order.seed());
  }

  /** Returns a {@link BattleResult}, a {@link Refusal} or a {@link Failure}. */
  Serializable fight() {
    engine.addBattleListener(this);
    try (TraceWriter writer =
        order.trace() == null ? null : new TraceWriter(order.trace(), order.setup())) {
      trace = writer;
      return run();
    } catch (BadInputException e) {
      return new Refusal(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return new Failure("cannot write the trace: " + e.getMessage());
    } finally {
      engine.removeBattleListener(this);
    }
  }

  /** Takes what has ended a robot's thread, on that thread. */
  void uncaught(Thread thread, Throwable thrown) {
    stats.forEachRobot(robot -> robot.uncaught(thread, thrown));
  }

  /** Tells whether a robot has left behind a ban or a thread, which later battles would meet. */
  boolean taintedJvm() {
    return stats.taintedJvm();
  }

  private Serializable run() throws IOException {
    Roster roster = new Roster(engine.getLocalRepository());
    idleSpecification = order.idle() == null ? null : roster.find(order.idle());
    List<RobotSpecification> robots = new ArrayList<>();
    for (Entrant entrant : order.entrants()) {
      robots.add(roster.find(entrant));
    }
    BattleSetup setup = order.setup();
    RecordWriter.enable(order.record() != null);
    // What the engine said of other robots, as it read its home, is no cause of this battle's.
    firstError.set(null);
    if (seeds == null) {
      Seeds.forget();
    } else {
      seeds.seedRound();
    }
    HandlerWatch.install(
        (event, thrown) -> stats.forEachRobot(robot -> robot.thrownInHandler(event, thrown)));
    engine.runBattle(
        new BattleSpecification(
            new BattlefieldSpecification(setup.width(), setup.height()),
            setup.rounds(),
            order.rules().inactivityTurns(),
            setup.coolingRate(),
            order.rules().sentryBorder(),
            order.rules().hideEnemyNames(),
            robots.toArray(RobotSpecification[]::new)),
        order.rules().startingPlaces(),
        true);
    if (ownError.get() != null) {
      return new Failure("cannot follow the battle: " + summary(ownError.get()));
    }
    if (robotDropped || stats.contestants() < robots.size()) {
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
    // The engine drops a robot or a team's member that lacks a class, and would fight on.
    robotDropped = Objects.requireNonNullElse(firstError.get(), "").contains("Got an error with");
    if (robotDropped) {
      abort();
    }
    if (seeds != null) {
      seeds.seedMathRandom();
    }
    Internals battle = Internals.currentBattle();
    PromptStart.install(new Internals(battle.get("hostManager")));
    lastTurn = new LastTurn(battle);
    List<RobotThreads> threads = new ArrayList<>();
    for (Internals peer : battle.each("robots")) {
      RobotThreads robot = RobotThreads.install(peer);
      threads.add(robot);
      stats.addRobot(peer, robot);
    }
    clocks = new RobotClocks(battle, threads, stats::addSkipped);
    this.battle = battle;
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
    roundScores.startRound(event.getStartSnapshot());
    if (idle != null) {
      idle.startRound();
    }
  }

  @Override
  public void onTurnEnded(TurnEndedEvent event) {
    turns++;
    Objects.requireNonNull(lastTurn).endTurn(event.getTurnSnapshot().getRobots());
    Objects.requireNonNull(clocks).endTurn(event.getTurnSnapshot().getTurn());
    gc.endTurn(event.getTurnSnapshot().getTurn());
    roundScores.endTurn(event.getTurnSnapshot(), stats.isContested());
    stats.endTurn(event.getTurnSnapshot());
    if (idle != null) {
      idle.takeTurn(event.getTurnSnapshot());
    }
    if (trace != null && !trace.append(event.getTurnSnapshot())) {
      trace = null;
      abort();
    }
  }

  @Override
  public void onRoundEnded(RoundEndedEvent event) {
    Objects.requireNonNull(clocks).endRound();
    stats.addHeldUp(clocks::heldUpTurns);
    if (idle != null) {
      idle.endRound();
    }
    if (seeds != null) {
      seeds.seedRound();
    }
    onRoundEnded.accept(roundScores.result());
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
    Internals started = battle;
    if (started != null) {
      stats.readEngineLog((Integer) started.get("roundNum") + 1, event.getMessage());
    }
  }

  /** Unlike the other events, this one may come on a robot's thread. */
  @Override
  public void onBattleError(BattleErrorEvent event) {
    firstError.compareAndSet(null, event.getError());
    stats.forEachRobot(robot -> robot.engineError(event.getError()));
    // The engine logs what a listener throws and fights on, which would leave counts short.
    if (event.getError().contains(HostedBattle.class.toString())
        || event.getError().contains(RecordWriter.RECORDER)) {
      ownError.compareAndSet(null, event.getError());
    }
  }

  /** Not on the battle's thread, for which the engine waits. */
  private void abort() {
    new Thread(engine::abortCurrentBattle, "abort").start();
  }

  private boolean earnedTimeout(int robot) {
    return Objects.requireNonNull(clocks).earnedTimeout(robot);
  }

  private String cause() {
    return Roster.plainly(
        summary(Objects.requireNonNullElse(firstError.get(), "it is not a valid robot")));
  }

  /** Keeps an error's message and its exception's, and drops the stack trace. */
  private static String summary(String error) {
    return error.lines().limit(2).map(String::strip).collect(Collectors.joining(" "));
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
