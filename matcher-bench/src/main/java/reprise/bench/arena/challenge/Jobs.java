package reprise.bench.arena.challenge;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileLock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Engine;
import reprise.bench.output.Progress;

/**
 * Gets the results of planned battles, with a thread for each engine. A free thread takes the first
 * battle that no other command has claimed. It uses the saved result if there is one by then, and
 * otherwise fights until the battle is not spoiled, and saves it.
 */
final class Jobs implements AutoCloseable {
  /** How often a battle may be spoiled in a row before the machine counts as too busy. */
  static final int MAX_TRIES = 4;

  /** How often to ask again for battles that other commands have claimed. */
  private static final long POLL_MILLIS = 200;

  private record Claimed(PlannedBattle battle, FileLock claim) {}

  private final SavedBattles saved;
  private final Consumer<String> notes;
  private final Deque<PlannedBattle> waiting = new ArrayDeque<>();
  private final Map<String, BattleResult> finished = new HashMap<>();
  private final AtomicInteger spoiled = new AtomicInteger();
  private final List<Engine> engines = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private @Nullable Claims claims;
  private @Nullable Progress progress;
  private @Nullable Throwable failure;
  private boolean closed;

  Jobs(SavedBattles saved, Consumer<String> notes) {
    this.saved = saved;
    this.notes = notes;
  }

  /** Takes an engine, to close in the end. */
  Engine add(Engine engine) {
    engines.add(engine);
    return engine;
  }

  /** Reads the battles that are saved, queues the others in order, and returns how many wait. */
  synchronized int plan(Collection<PlannedBattle> battles) throws IOException {
    Set<String> keys = new HashSet<>();
    // Two lines of a file may name one robot in two ways.
    for (PlannedBattle battle : battles.stream().filter(each -> keys.add(each.key())).toList()) {
      Optional<BattleResult> result = saved.find(battle);
      if (result.isPresent() && !result.get().spoiled()) {
        finished.put(battle.key(), result.get());
      } else {
        waiting.add(battle);
      }
    }
    if (!finished.isEmpty()) {
      notes.accept("Battles already saved in " + saved.directory() + ": " + finished.size());
    }
    return waiting.size();
  }

  /** Waits for a planned battle. The first that is not saved starts the work on all of them. */
  synchronized BattleResult result(PlannedBattle battle) throws IOException {
    BattleResult result;
    while ((result = finished.get(battle.key())) == null) {
      if (failure instanceof IOException checked) {
        throw checked;
      } else if (failure instanceof RuntimeException unchecked) {
        throw unchecked;
      } else if (failure instanceof Error error) {
        throw error;
      }
      if (claims == null) {
        start();
      }
      pause();
    }
    return result;
  }

  /** Returns how many battles were thrown away as spoiled. */
  int spoiledBattles() {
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
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      if (progress != null) {
        progress.close();
      }
      IOUtils.close(claims);
    }
  }

  private void start() throws IOException {
    Claims opened = saved.openForWriting();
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

  private BattleResult findOrFight(PlannedBattle battle, Engine engine) throws IOException {
    Optional<BattleResult> earlier = saved.find(battle);
    if (earlier.isPresent() && accept(battle, earlier.get())) {
      return earlier.get();
    }
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      BattleResult result = engine.fight(battle.robots(), battle.setup());
      if (accept(battle, result)) {
        saved.save(battle.key(), result);
        return result;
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

  private synchronized void finish(PlannedBattle battle, BattleResult result) {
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
