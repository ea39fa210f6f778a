package reprise.royale;

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.Condition;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The calls that differ between bot API 0.17.4, which the build compiles against, and the 1.x that
 * bots run on. They are made by reflection. Teams and painting came after 0.17.4.
 */
final class BotApi {
  /** It returns nothing in 0.17.4 and a boolean in 1.x, so a compiled call would not link. */
  private static final Method ADD_CUSTOM_EVENT =
      method(Bot.class, "addCustomEvent", Condition.class);

  private static final @Nullable Method TEAMMATE_IDS = newer("getTeammateIds");
  private static final @Nullable Method IS_DEBUGGING = newer("isDebuggingEnabled");

  private BotApi() {}

  static void addCustomEvent(Bot bot, Condition condition) {
    call(ADD_CUSTOM_EVENT, bot, condition);
  }

  static Collection<?> teammateIds(Bot bot) {
    Object ids = TEAMMATE_IDS == null ? null : call(TEAMMATE_IDS, bot);
    return ids == null ? Collections.emptySet() : (Collection<?>) ids;
  }

  static boolean isDebuggingEnabled(Bot bot) {
    return IS_DEBUGGING != null && Objects.equals(call(IS_DEBUGGING, bot), true);
  }

  /** Returns the {@code IGraphics} of a bot whose debugging is enabled. */
  static Object graphics(Bot bot) {
    return Objects.requireNonNull(call(method(Bot.class, "getGraphics"), bot));
  }

  /** Returns a class of the API, by its name below the API's package. */
  static Class<?> type(String name) {
    try {
      return Class.forName("dev.robocode.tankroyale.botapi." + name);
    } catch (ClassNotFoundException e) {
      throw unsupported(e);
    }
  }

  static Method method(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw unsupported(e);
    }
  }

  static @Nullable Object call(
      Method method, @Nullable Object target, @Nullable Object... arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(method.getName() + " failed: " + e.getCause(), e);
    }
  }

  private static @Nullable Method newer(String name) {
    try {
      return Bot.class.getMethod(name);
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException(
        "this version of the bot API lacks " + cause.getMessage(), cause);
  }
}
