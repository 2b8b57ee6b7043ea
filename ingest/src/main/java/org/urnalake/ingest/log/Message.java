package org.urnalake.ingest.log;

import java.util.regex.Pattern;

/**
 * A distinct message, or the whole text of a distinct unreadable line.
 *
 * @param argument the office, number or word that its {@link Kind} captures
 * @param secondRound whether it mentions the second round
 * @param rehearsal whether it declares a simulation or a training
 */
public record Message(
    Mask mask, Kind kind, String argument, boolean secondRound, boolean rehearsal) {
  static final int MASKED = 1;
  static final int LANDMARK = 2;
  static final int COUNTED = 4;

  /** Above those traits stands the kind's ordinal. */
  private static final int KIND_SHIFT = 3;

  private static final Kind[] KINDS = Kind.values();

  private static final Pattern REHEARSAL = Pattern.compile("(?i)simulad|treinamento");

  static Message of(String text, boolean wholeLine) {
    Mask mask = Mask.of(text);
    Kind.Match match = wholeLine ? Kind.within(mask.text()) : Kind.of(mask.text());
    boolean rehearsal = match.kind().isDeclaration() && REHEARSAL.matcher(match.argument()).find();
    return new Message(mask, match.kind(), match.argument(), text.contains("2º turno"), rehearsal);
  }

  @SuppressWarnings("EnumOrdinal") // It never leaves the process.
  int traits() {
    return (mask.cuts().isEmpty() ? 0 : MASKED)
        | (secondRound || kind.isDeclaration() ? LANDMARK : 0)
        | (kind.isStep() || kind.isDeclaration() ? COUNTED : 0)
        | kind.ordinal() << KIND_SHIFT;
  }

  static Kind kindIn(int traits) {
    return KINDS[traits >> KIND_SHIFT];
  }

  public int number() {
    return Integer.parseInt(argument);
  }
}
