package reprise.bench.arena.battle.host.reflect;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.io.Logger;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.IRobotPeer;
import org.jspecify.annotations.Nullable;
import robocode.RobotStatus;
import robocode.robotinterfaces.IBasicRobot;

/**
 * Starts and stops one robot's threads, standing between its {@code RobotPeer} and the engine's
 * {@code HostingRobotProxy}. The engine's own way fails from JDK 20 on, where {@code Thread.stop}
 * throws: Robocode 1.9.4.7 dies of that, and 1.11.1 leaves the thread running on any JDK.
 *
 * <p>A thread that Java cannot end is abandoned. It gets the lowest priority, {@link Fence} keeps
 * it out of later rounds, and it ends with this JVM.
 */
public final class RobotThreads implements IHostingRobotProxy {
  /**
   * A robot with so many abandoned threads still running is not started again in its battle. One
   * that hangs in each round of a usual battle stays within it.
   */
  public static final int MAX_RUNAWAYS = 35;

  private static final int FIRST_JDK_WITHOUT_THREAD_STOP = 20;

  /** As many as {@code RobotThreadManager} looks at. The sandbox allows a robot five. */
  private static final int MAX_THREADS = 100;

  private final IRobotPeer peer;
  private final IHostingRobotProxy engine;
  private final Internals host;
  private final Internals manager;
  private final Set<Thread> abandoned = new CopyOnWriteArraySet<>();
  private volatile @Nullable ThreadGroup group;
  private volatile @Nullable Thread runThread;
  private volatile boolean stopping;
  private @Nullable TurnMeter meter;
  private boolean sitsOut;

  private RobotThreads(Internals peer) {
    this.peer = (IRobotPeer) peer.target();
    engine = (IHostingRobotProxy) peer.get("robotProxy");
    host = new Internals(engine);
    manager = new Internals(host.get("robotThreadManager"));
  }

  /** Takes charge of a {@code RobotPeer}'s threads. Call it before the first round. */
  public static RobotThreads install(Internals peer) {
    RobotThreads threads = new RobotThreads(peer);
    peer.set("robotProxy", threads);
    return threads;
  }

  /** Has the robot's turns timed. Call it before the first round. */
  public void timeTurns(TurnMeter.Listener listener) {
    meter = new TurnMeter(new Internals(peer), listener);
    host.set("peer", meter);
  }

  /** Returns the engine's {@code HostingRobotProxy}. */
  public Internals host() {
    return host;
  }

  /** Returns the thread that the engine has started for this round. */
  public Thread runThread() {
    return Objects.requireNonNull(runThread);
  }

  /** Tells whether a thread is one of this robot's, and not abandoned. */
  public boolean owns(Thread thread) {
    ThreadGroup current = group;
    return current != null && current.parentOf(thread.getThreadGroup());
  }

  /** Tells whether the engine has begun to end this round's threads. */
  public boolean isStopping() {
    return stopping;
  }

  /** Tells whether the robot has reached {@link #MAX_RUNAWAYS}. */
  public boolean sitsOut() {
    return sitsOut;
  }

  /** Takes note of a thread that dies of what it threw. The engine would wait for it each turn. */
  public void died(Thread thread) {
    if (thread.equals(runThread)) {
      peer.setRunning(false);
    }
  }

  @Override
  public void startRound(ExecCommands commands, RobotStatus status) {
    if (abandoned.stream().filter(t -> t.getState() == Thread.State.RUNNABLE).count()
        >= MAX_RUNAWAYS) {
      sitsOut = true;
      // The engine's own ban, which it answers by ending the robot's round at once.
      new Internals(host.get("robotSpecification")).set("isValid", false);
    }
    stopping = false;
    group = (ThreadGroup) manager.get("runThreadGroup");
    if (meter != null) {
      meter.startRound();
    }
    engine.startRound(commands, status);
    runThread = (Thread) manager.get("runThread");
  }

  /**
   * The engine calls this on the robot's own thread, once it has skipped too many turns. So it is
   * enough to throw what {@code Thread.stop} did, which the engine catches.
   */
  @Override
  @SuppressWarnings("removal")
  public void forceStopThread() {
    stopping = true;
    throw new ThreadDeath();
  }

  /** The engine calls this on the battle's thread, at the end of every round. */
  @Override
  public void waitForStopThread() {
    // Hands over what robots' threads have logged, all of which came before the stop.
    Logger.logMessage("");
    stopping = true;
    try {
      engine.waitForStopThread();
    } catch (UnsupportedOperationException threadStopIsGone) {
      // What the engine would have gone on to do.
      manager.call("createThreadGroup");
      manager.set("runThread", null);
      peer.punishBadBehavior(BadBehavior.UNSTOPPABLE);
      peer.setRunning(false);
    }
    abandon(living());
  }

  @Override
  public void cleanup() {
    engine.cleanup();
  }

  @Override
  public IBasicRobot getRobotObject() {
    return engine.getRobotObject();
  }

  private List<Thread> living() {
    Thread[] threads = new Thread[MAX_THREADS];
    int count = Objects.requireNonNull(group).enumerate(threads);
    return Arrays.stream(threads, 0, count).filter(Thread::isAlive).toList();
  }

  @SuppressWarnings({"deprecation", "removal", "ThreadPriorityCheck"})
  private void abandon(List<Thread> threads) {
    for (Thread thread : threads) {
      abandoned.add(thread);
      host.set("peer", new Fence(meter == null ? peer : meter, abandoned));
      thread.setPriority(Thread.MIN_PRIORITY);
      if (Runtime.version().feature() < FIRST_JDK_WITHOUT_THREAD_STOP) {
        thread.stop();
      }
    }
  }
}
