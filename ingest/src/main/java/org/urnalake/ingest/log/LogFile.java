package org.urnalake.ingest.log;

/** A log with its bytes in the TSE's form. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record LogFile(byte[] bytes, Log log) {
  static LogFile parse(byte[] bytes, Lexicon lexicon) throws BadInput {
    return new LogFile(bytes, LogParser.parse(bytes, lexicon));
  }

  /**
   * A package's member, kept exactly however damaged it is; unless it declares its section only
   * when read as a re-saved copy, which someone has then packed again.
   */
  public static LogFile packaged(byte[] bytes, Lexicon lexicon) throws BadInput {
    LogFile exact = parse(bytes, lexicon);
    boolean intact =
        exact.log.has(Kind.SECTION_DECLARED) && exact.log.unreadableLines() < exact.log.size();
    if (intact || !Resaved.looksLikeLog(bytes)) {
      return exact;
    }
    LogFile restored = Resaved.restore(bytes, lexicon);
    return restored.log.has(Kind.SECTION_DECLARED) ? restored : exact;
  }
}
