package reprise.bench.arena.challenge;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Engine.Extras;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.output.Progress;

/**
 * Gets the results of planned battles, with a thread for each engine. A free thread takes the first
 * battle that no other command has claimed. It uses the saved result if there is one by then, and
 * otherwise fights until the battle is not spoiled, and saves it.
 */
public final class Jobs implements AutoCloseable {
  /** How often a battle may be spoiled in a row before the machine counts as too busy. */
  static final int MAX_TRIES = 4;

  /** How often to ask again for battles that other commands have claimed. */
  private static final long POLL_MILLIS = 200;

  /** Has each battle fought, and may call one off. Any thread may ask it. */
  public interface Referee {
    /** Tells whether an earlier command has called the battle off. */
    default boolean calledOff(PlannedBattle battle) throws IOException {
      return false;
    }

    /** Returns nothing if it calls the battle off. */
    default Optional<BattleResult> fight(PlannedBattle battle, Engine engine, Extras extras)
        throws IOException {
      return Optional.of(engine.fight(battle.robots(), battle.setup(), extras, null));
    }
  }

  private record Claimed(PlannedBattle battle, FileLock claim) {}

  private final SavedBattles saved;
  private final Referee referee;
  private final Consumer<String> notes;
  private final Set<String> said = ConcurrentHashMap.newKeySet();
  private final Deque<PlannedBattle> waiting = new ArrayDeque<>();
  private final Map<String, Optional<BattleResult>> finished = new HashMap<>();
  private final AtomicInteger spoiled = new AtomicInteger();
  private final List<Engine> engines = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private @Nullable Claims claims;
  private @Nullable Progress progress;
  private @Nullable Throwable failure;
  private boolean closed;

  public Jobs(SavedBattles saved, Referee referee, Consumer<String> notes) {
    this.saved = saved;
    this.referee = referee;
    this.notes = notes;
  }

  /** Adds a job with an engine of its own, which has the same copies of the robots as the first. */
  public Engine add(Installation installation, List<Robot> robots, BattleSetup setup)
      throws IOException {
    Engine engine = new Engine(installation, robots, this::noteOnce);
    engines.add(engine);
    if (!engine.fingerprint(robots, setup).equals(engines.get(0).fingerprint(robots, setup))) {
      throw new IOException("a robot was rebuilt while it was being copied: start again");
    }
    return engine;
  }

  /** Every job's engine has the same to say of the robots' files. */
  private void noteOnce(String line) {
    if (said.add(line)) {
      notes.accept(line);
    }
  }

  /** Reads the battles that are saved, queues the others in order, and returns how many wait. */
  public synchronized int plan(Collection<PlannedBattle> battles) throws IOException {
    Set<String> keys = new HashSet<>();
    int before = finished.size();
    // Two lines of a file may name one robot in two ways.
    for (PlannedBattle battle : battles.stream().filter(each -> keys.add(each.key())).toList()) {
      Optional<BattleResult> result = saved.find(battle);
      if (result.isPresent() ? !result.get().spoiled() : referee.calledOff(battle)) {
        finished.put(battle.key(), result);
      } else {
        waiting.add(battle);
      }
    }
    if (finished.size() > before) {
      notes.accept(
          "Battles already saved in " + saved.directory() + ": " + (finished.size() - before));
    }
    return waiting.size();
  }

  /**
   * Waits for a planned battle. The first that is not saved starts the work on all of them.
   *
   * @return nothing if the referee called it off
   */
  public synchronized Optional<BattleResult> result(PlannedBattle battle) throws IOException {
    while (!finished.containsKey(battle.key())) {
      if (failure instanceof IOException checked) {
        throw checked;
      } else if (failure instanceof RuntimeException unchecked) {
        throw unchecked;
      } else if (failure instanceof Error error) {
        throw error;
      }
      if (threads.isEmpty()) {
        start();
      }
      pause();
    }
    return Objects.requireNonNull(finished.get(battle.key()));
  }

  /** Waits until every job has ended, after which more battles may be planned. */
  public void awaitIdle() throws InterruptedIOException {
    try {
      for (Thread thread : threads) {
        thread.join();
      }
      threads.clear();
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      if (progress != null) {
        progress.close();
        progress = null;
      }
    }
  }

  /** Returns how many battles were thrown away as spoiled. */
  public int spoiledBattles() {
    return spoiled.get();
  }

  /** Breaks off the battles under way. One that has just ended is still saved. */
  @Override
  public void close() throws IOException {
    synchronized (this) {
      closed = true;
      notifyAll();
    }
    engines.forEach(Engine::close);
    try {
      awaitIdle();
    } finally {
      IOUtils.close(claims);
    }
  }

  private void start() throws IOException {
    Claims opened = claims == null ? saved.openForWriting() : claims;
    Progress bar = new Progress("Battles", waiting.size());
    claims = opened;
    progress = bar;
    for (Engine engine : engines) {
      Thread thread = new Thread(() -> work(engine, opened, bar), "job " + (threads.size() + 1));
      threads.add(thread);
      thread.start();
    }
  }

  private void work(Engine engine, Claims claims, Progress progress) {
    try {
      for (Claimed next = next(claims); next != null; next = next(claims)) {
        try {
          progress.describe("season " + next.battle().season());
          finish(next.battle(), findOrFight(next.battle(), engine));
          progress.step();
        } finally {
          next.claim().release();
        }
      }
    } catch (IOException | RuntimeException | Error e) {
      fail(e);
    }
  }

  /** Returns null when nothing is left to do. */
  private synchronized @Nullable Claimed next(Claims claims) throws IOException {
    while (!closed && !waiting.isEmpty()) {
      for (Iterator<PlannedBattle> battles = waiting.iterator(); battles.hasNext(); ) {
        PlannedBattle battle = battles.next();
        FileLock claim = claims.claim(battle.key());
        if (claim != null) {
          battles.remove();
          return new Claimed(battle, claim);
        }
      }
      pause();
    }
    return null;
  }

  private Optional<BattleResult> findOrFight(PlannedBattle battle, Engine engine)
      throws IOException {
    Optional<BattleResult> earlier = saved.find(battle);
    if (earlier.isPresent() ? accept(battle, earlier.get()) : referee.calledOff(battle)) {
      return earlier;
    }
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      Optional<BattleResult> result = referee.fight(battle, engine, saved.extras(battle));
      if (result.isEmpty()) {
        return result;
      }
      if (accept(battle, result.get())) {
        saved.save(battle.key(), result.get());
        return result;
      }
      if (saved.recording(battle).isPresent()) {
        Files.delete(saved.recording(battle).get());
      }
    }
    throw new IOException(
        "a busy machine spoiled %s, %d times in a row: give fewer --jobs or a higher --cpu-constant"
            .formatted(battle.describe(), MAX_TRIES));
  }

  private boolean accept(PlannedBattle battle, BattleResult result) {
    if (!result.spoiled()) {
      return true;
    }
    spoiled.incrementAndGet();
    notes.accept(
        "Spoiled, and not counted: %s: a busy machine held up %s"
            .formatted(battle.describe(), String.join(", ", result.starvedRobots())));
    return false;
  }

  private synchronized void finish(PlannedBattle battle, Optional<BattleResult> result) {
    finished.put(battle.key(), result);
    notifyAll();
  }

  private synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
    notifyAll();
  }

  @SuppressWarnings("WaitNotInLoop") // The loops are its callers'.
  private synchronized void pause() throws InterruptedIOException {
    try {
      wait(POLL_MILLIS);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }
}
