package reprise.turn;

import java.util.Objects;

/** What a teammate broadcast. Immutable. */
public final class Message {
  private final String sender;
  private final byte[] bytes;

  /** Makes a message of what a teammate's {@link Orders#message} held. */
  public Message(String sender, byte[] bytes) {
    this.sender = Objects.requireNonNull(sender, "sender");
    this.bytes = Objects.requireNonNull(bytes, "bytes").clone();
  }

  /** Returns the teammate's name. */
  public String sender() {
    return sender;
  }

  /** Returns a copy of what it sent. */
  public byte[] bytes() {
    return bytes.clone();
  }
}
