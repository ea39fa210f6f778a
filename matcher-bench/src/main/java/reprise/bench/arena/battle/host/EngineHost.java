package reprise.bench.arena.battle.host;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.Protocol;
import reprise.bench.arena.battle.Protocol.Order;
import reprise.bench.arena.battle.host.reflect.UnreadableFiles;
import robocode.control.RobocodeEngine;

/** The child JVM's entry point: fights each battle ordered on standard input, until that closes. */
public final class EngineHost {
  private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
  private final ObjectOutputStream answers =
      new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  private volatile @Nullable HostedBattle battle;

  private EngineHost() throws IOException {}

  /** Runs with the engine's home as the working directory. */
  public static void main(String[] args) throws IOException, InterruptedException {
    // Before the engine loads, since it keeps the streams that it first sees.
    System.setOut(System.err);
    EngineHost host = new EngineHost();
    // Robocode would leave a battle waiting for ever on a thread that died, and so the command too.
    Thread.setDefaultUncaughtExceptionHandler(host::uncaught);
    host.serve(System.in);
  }

  private void serve(InputStream in) throws IOException, InterruptedException {
    new Thread(() -> takeOrders(in), "orders").start();
    Map<String, List<String>> leftOut = removeUnreadableFiles();
    RobocodeEngine engine = new RobocodeEngine(new File("").getAbsoluteFile());
    engine.getLocalRepository();
    answer(new Protocol.Ready(leftOut));
    while (true) {
      HostedBattle next = new HostedBattle(engine, orders.take(), this::answer);
      battle = next;
      Serializable outcome = next.fight();
      battle = null;
      if (next.taintedJvm()) {
        answer(new Protocol.Tainted());
      }
      answer(outcome);
    }
  }

  private static Map<String, List<String>> removeUnreadableFiles() throws IOException {
    Map<String, List<String>> leftOut = new TreeMap<>();
    for (Path place : List.of(Path.of("."), Path.of("robots"))) {
      try (DirectoryStream<Path> roots =
          Files.newDirectoryStream(place, Protocol.ROOT_PREFIX + "*")) {
        for (Path root : roots) {
          leftOut.put(root.toFile().getName(), UnreadableFiles.removeFrom(root));
        }
      }
    }
    return leftOut;
  }

  /** Keeps reading during a battle, to notice at once that the command has gone. */
  private void takeOrders(InputStream in) {
    try (ObjectInputStream messages = new ObjectInputStream(in)) {
      while (true) {
        orders.add((Order) Protocol.receive(messages));
      }
    } catch (IOException commandHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void answer(Serializable message) {
    try {
      Protocol.send(answers, message);
    } catch (IOException commandHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void uncaught(Thread thread, Throwable fault) {
    // Each robot has a thread group of its own, and its death is part of the game.
    ThreadGroup group = thread.getThreadGroup();
    if (group != null && group.getName().equals("main")) {
      try {
        fault.printStackTrace();
      } finally {
        Runtime.getRuntime().halt(1);
      }
    }
    HostedBattle current = battle;
    if (current != null) {
      current.uncaught(thread, fault);
    }
  }
}
