package org.urnalake.ingest.log;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The distinct origins and messages that some logs share, so that their lines compare as numbers.
 * Not thread-safe.
 */
public final class Lexicon {
  private static final long MEMORY = 16L << 20;

  final Interner<@Nullable Origin> origins =
      new Interner<@Nullable Origin>(Origin[]::new, Origin::of, origin -> 0);
  final Interner<Message> messages =
      new Interner<>(Message[]::new, text -> Message.of(text, false), Message::traits);
  final Interner<Message> unreadable =
      new Interner<>(Message[]::new, text -> Message.of(text, true), Message::traits);

  /** This lexicon, or an empty one if it has grown large. */
  public Lexicon renewed() {
    return origins.memory() + messages.memory() + unreadable.memory() < MEMORY
        ? this
        : new Lexicon();
  }

  public Origin origin(int number) {
    return requireNonNull(origins.value(number));
  }

  public Message message(int number) {
    return messages.value(number);
  }

  Kind kind(int message) {
    return Message.kindIn(messages.summary(message));
  }

  public int originNumber(String level, String device, String app) {
    return origins.number("\t" + level + "\t" + device + "\t" + app + "\t");
  }

  public int messageNumber(String original) {
    return messages.number(original);
  }
}
