package org.urnalake.ingest.log;

/** A log, with the hash and size of its bytes in the TSE's form. */
public record LogFile(Log log, String sha256, int size) {
  static LogFile parse(Chunk text, Lexicon lexicon) throws BadInput {
    // Hashing comes first, or it would push the parsed lines out of the processor's cache.
    String sha256 = text.sha256();
    return new LogFile(LogParser.parse(text, lexicon), sha256, text.size());
  }

  /**
   * A package's member, kept exactly however damaged it is; unless it declares its section only
   * when read as a re-saved copy, which someone has then packed again.
   */
  public static LogFile packaged(Chunk text, Lexicon lexicon) throws BadInput {
    LogFile exact = parse(text, lexicon);
    if (exact.log.has(Kind.SECTION_DECLARED) && exact.log.unreadableLines() < exact.log.size()) {
      return exact;
    }
    if (!Resaved.looksLikeLog(text)) {
      return exact;
    }
    try {
      Chunk latin1 = Resaved.toLatin1(text);
      LogFile restored = Resaved.restore(latin1, latin1.sha256(), lexicon);
      return restored.log.has(Kind.SECTION_DECLARED) ? restored : exact;
    } catch (BadInput ruined) {
      return exact;
    }
  }
}
