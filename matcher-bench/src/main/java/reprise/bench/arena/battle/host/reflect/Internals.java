package reprise.bench.arena.battle.host.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.sf.robocode.battle.IBattleManagerBase;
import net.sf.robocode.core.ContainerBase;
import org.jspecify.annotations.Nullable;

/**
 * One of the engine's internal objects, reached by reflection: the engine loads their classes in a
 * class loader of its own. The members used are the same from Robocode 1.9.3 to 1.11.
 */
public final class Internals {
  private final Object target;
  private final Map<String, Method> methods = new HashMap<>();

  public Internals(Object target) {
    this.target = target;
  }

  /** Returns the {@code Battle} being fought. */
  public static Internals currentBattle() {
    return new Internals(battleManager().get("battle"));
  }

  static Internals battleManager() {
    return new Internals(ContainerBase.getComponent(IBattleManagerBase.class));
  }

  public Object target() {
    return target;
  }

  public Class<?> typeOf(String field) {
    return field(field).getType();
  }

  public Object get(String field) {
    try {
      return Objects.requireNonNull(field(field).get(target), field);
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    }
  }

  /** Returns the objects in a field that is a list. */
  public List<Internals> each(String field) {
    return ((List<?>) get(field)).stream().map(Internals::new).toList();
  }

  public void set(String field, @Nullable Object value) {
    try {
      field(field).set(target, value);
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    }
  }

  /** Calls a method that has no overloads. */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    try {
      return methods.computeIfAbsent(method, this::method).invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  public boolean is(String method) {
    return Objects.equals(call(method), true);
  }

  public static IllegalStateException unsupported(Exception cause) {
    return new IllegalStateException("this version of Robocode is not supported: " + cause, cause);
  }

  private Method method(String name) {
    // Not getMethods(): the interfaces are in another loader, where their signatures do not link.
    Method method =
        Arrays.stream(target.getClass().getDeclaredMethods())
            .filter(declared -> declared.getName().equals(name))
            .findFirst()
            .orElseThrow(() -> unsupported(new NoSuchMethodException(name)));
    method.setAccessible(true);
    return method;
  }

  Field field(String name) {
    Field field =
        Stream.<Class<?>>iterate(target.getClass(), Objects::nonNull, Class::getSuperclass)
            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .filter(declared -> declared.getName().equals(name))
            .findFirst()
            .orElseThrow(() -> unsupported(new NoSuchFieldException(name)));
    field.setAccessible(true);
    return field;
  }
}
