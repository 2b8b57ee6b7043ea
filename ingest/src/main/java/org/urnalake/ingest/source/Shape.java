package org.urnalake.ingest.source;

import java.util.regex.Pattern;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Resaved;

/** What a file is, by its first bytes. */
public enum Shape {
  ZIP,
  SEVEN_ZIP,
  GZIP,
  LOG,
  /** A BER sequence that begins with another, as a tally's envelope does. */
  TALLY,
  EMPTY,
  WEB_PAGE,
  /** A package or tally whose bytes were replaced when it was saved as text. */
  SAVED_AS_TEXT,
  UNKNOWN;

  private static final String REPLACEMENT = "\u00EF\u00BF\u00BD";
  private static final Pattern ENVELOPE =
      Pattern.compile("(?s)0(?:\\x81.|\\x82..|\\x83...|.)0.\\x1B.*");

  private static final Pattern MARKUP =
      Pattern.compile("(?is)\\W*<(!doctype|html|head|body|\\?xml).*");

  public static Shape of(Chunk bytes) {
    String start = bytes.start(64);
    if (start.isEmpty()) {
      return EMPTY;
    } else if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
      return ZIP;
    } else if (start.startsWith("7z\u00BC\u00AF")) {
      return SEVEN_ZIP;
    } else if (start.startsWith("\u001F\u008B")) {
      return GZIP;
    } else if (start.startsWith("7z" + REPLACEMENT) || start.startsWith("0" + REPLACEMENT)) {
      return SAVED_AS_TEXT;
    } else if (ENVELOPE.matcher(start).matches()) {
      return TALLY;
    } else if (MARKUP.matcher(start).matches()) {
      return WEB_PAGE;
    }
    return Resaved.looksLikeLog(bytes) ? LOG : UNKNOWN;
  }

  public boolean isArchive() {
    return this == ZIP || this == SEVEN_ZIP;
  }

  /** Why a file of this shape is not the log or package that was expected. */
  public BadInput refusal() {
    return switch (this) {
      case EMPTY -> BadInput.damaged("it is empty, as a failed download is");
      case WEB_PAGE ->
          BadInput.damaged(
              "it is a web page, probably a server's error message saved in its place");
      case SAVED_AS_TEXT ->
          BadInput.damaged("it was saved as UTF-8 text, which destroyed its bytes");
      case TALLY -> new BadInput("it is a tally under a log's name. Rename it to end in .bu");
      default ->
          new BadInput(
              "it is no ballot-box log, package, tally or state zip. Check that it is the TSE's"
                  + " file");
    };
  }
}
