package reprise.bench.arena.battle.host;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import net.sf.robocode.core.ContainerBase;

/** Reaches the parts of a started engine that it keeps in a class loader of its own. */
public final class EngineInside {
  private EngineInside() {}

  public static Class<?> type(String name) throws ReflectiveOperationException {
    Field loader = ContainerBase.instance.getClass().getDeclaredField("engineLoader");
    loader.setAccessible(true);
    return ((ClassLoader) loader.get(null)).loadClass("net.sf.robocode." + name);
  }

  /** Calls a method of the component that has the named type. */
  public static Object call(String component, String method, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> type = type(component);
    Method found =
        Arrays.stream(type.getMethods())
            .filter(candidate -> candidate.getName().equals(method))
            .findFirst()
            .orElseThrow();
    return found.invoke(ContainerBase.getComponent(type), arguments);
  }
}
