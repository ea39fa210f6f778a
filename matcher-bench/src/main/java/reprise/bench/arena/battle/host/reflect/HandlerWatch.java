package reprise.bench.arena.battle.host.reflect;

import java.awt.Graphics2D;
import java.lang.reflect.Field;
import java.util.function.BiConsumer;
import net.sf.robocode.peer.IRobotStatics;
import net.sf.robocode.security.HiddenAccess;
import net.sf.robocode.security.IHiddenEventHelper;
import robocode.Event;
import robocode.robotinterfaces.IBasicRobot;

/**
 * Sees each exception of an event handler on its way to the engine. The engine only prints it to
 * the robot's console, which drops all that follows 50,000 characters in a turn.
 */
public final class HandlerWatch implements IHiddenEventHelper {
  private final IHiddenEventHelper engine;
  private final BiConsumer<Event, Exception> listener;

  private HandlerWatch(IHiddenEventHelper engine, BiConsumer<Event, Exception> listener) {
    this.engine = engine;
    this.listener = listener;
  }

  /** Replaces any earlier listener. It is called on the robot's thread, inside the sandbox. */
  public static void install(BiConsumer<Event, Exception> listener) {
    try {
      Field field = HiddenAccess.class.getDeclaredField("eventHelper");
      field.setAccessible(true);
      IHiddenEventHelper helper = (IHiddenEventHelper) field.get(null);
      field.set(
          null,
          new HandlerWatch(helper instanceof HandlerWatch watch ? watch.engine : helper, listener));
    } catch (ReflectiveOperationException e) {
      throw Internals.unsupported(e);
    }
  }

  @Override
  public void dispatch(Event event, IBasicRobot robot, IRobotStatics statics, Graphics2D graphics) {
    try {
      engine.dispatch(event, robot, statics, graphics);
    } catch (Exception thrown) {
      listener.accept(event, thrown);
      throw thrown;
    }
  }

  @Override
  public void setDefaultPriority(Event event) {
    engine.setDefaultPriority(event);
  }

  @Override
  public void setPriority(Event event, int priority) {
    engine.setPriority(event, priority);
  }

  @Override
  public void setTime(Event event, long time) {
    engine.setTime(event, time);
  }

  @Override
  public byte getSerializationType(Event event) {
    return engine.getSerializationType(event);
  }

  @Override
  public boolean isCriticalEvent(Event event) {
    return engine.isCriticalEvent(event);
  }
}
