package reprise.bench.arena.battle.host.reflect;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Keeps rounds from starting late. {@code RobotPeer.startRound} starts a robot's thread and then
 * waits for it to fall asleep, without looking first. A robot that wins that race costs the whole
 * wait: 300 turn limits, up to 10 s. Both threads call the engine's thread manager on the way, so
 * this stands in front of it and holds the robot's thread until the battle's is waiting. The
 * robot's time allowance is unchanged.
 */
public final class PromptStart implements InvocationHandler {
  private static final String FIELD = "threadManager";

  private final Object threadManager;
  private volatile Thread battleThread = Thread.currentThread();

  private PromptStart(Object threadManager) {
    this.threadManager = threadManager;
  }

  /** Wraps the thread manager of the engine's {@code HostManager}, which outlives a battle. */
  public static void install(Internals hostManager) {
    Object threadManager = hostManager.get(FIELD);
    if (!Proxy.isProxyClass(threadManager.getClass())) {
      Class<?> type = hostManager.typeOf(FIELD);
      hostManager.set(
          FIELD,
          Proxy.newProxyInstance(
              type.getClassLoader(), new Class<?>[] {type}, new PromptStart(threadManager)));
    }
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("addThreadGroup")) {
      battleThread = Thread.currentThread();
    } else if (method.getName().equals("setLoadingRobot") && arguments[0] != null) {
      awaitBattleThread();
    }
    try {
      return method.invoke(threadManager, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  // Nothing signals that another thread has begun to wait, and it is microseconds away.
  @SuppressWarnings("ThreadPriorityCheck")
  private void awaitBattleThread() {
    Thread.State state = battleThread.getState();
    while (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED) {
      Thread.yield();
      state = battleThread.getState();
    }
  }
}
