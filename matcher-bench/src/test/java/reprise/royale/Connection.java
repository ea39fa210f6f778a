package reprise.royale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.BotInfo;
import dev.robocode.tankroyale.botapi.events.BotEvent;
import dev.robocode.tankroyale.botapi.internal.BaseBotInternals;
import dev.robocode.tankroyale.schema.BotIntent;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.net.http.WebSocket;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/**
 * A real bot of the bot API, which is handed the server's messages without a socket. It all runs on
 * the caller's thread, as long as nobody sends a round's tick 1: that starts the bot's own.
 */
final class Connection {
  private static final WebSocket NO_SOCKET =
      (WebSocket)
          Proxy.newProxyInstance(
              Connection.class.getClassLoader(),
              new Class<?>[] {WebSocket.class},
              (proxy, method, arguments) -> null);

  final Bot bot =
      new Bot(BotInfo.builder().setName("Bot").setVersion("1").addAuthor("Reprise").build()) {};

  private final BaseBotInternals internals =
      (BaseBotInternals) Failable.call(() -> FieldUtils.readField(bot, "__baseBotInternals", true));
  private final WebSocket.Listener listener = Failable.call(this::newListener);

  void startGame(int id, JsonNode setup) {
    send(message("GameStartedEventForBot").put("myId", id).set("gameSetup", setup));
  }

  void startRound(int number) {
    send(message("RoundStartedEvent").put("roundNumber", number));
    internals.setRunning(true);
  }

  void send(JsonNode message) {
    var unused = listener.onText(NO_SOCKET, message.toString(), true);
  }

  /** Bot API 1.x queues some events that 0.17.4 hands straight to the bot. */
  void queue(BotEvent event) {
    Failable.call(
        () ->
            MethodUtils.invokeMethod(
                FieldUtils.readField(internals, "eventQueue", true), true, "addEvent", event));
  }

  /** Returns what the bot's next {@code go()} would send. */
  BotIntent intent() {
    return internals.getBotIntent();
  }

  static ObjectNode message(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  private WebSocket.Listener newListener() throws ReflectiveOperationException {
    FieldUtils.writeField(internals, "socket", NO_SOCKET, true);
    Constructor<?> constructor =
        Class.forName(BaseBotInternals.class.getName() + "$WebSocketListener")
            .getDeclaredConstructor(BaseBotInternals.class);
    constructor.setAccessible(true);
    return (WebSocket.Listener) constructor.newInstance(internals);
  }
}
