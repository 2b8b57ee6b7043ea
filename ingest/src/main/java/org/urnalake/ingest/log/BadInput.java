package org.urnalake.ingest.log;

import static java.util.Objects.requireNonNull;

/**
 * A file that cannot be read. The message gives the cause and the remedy, and quotes no content.
 */
public final class BadInput extends Exception {
  public BadInput(String causeAndRemedy) {
    super(causeAndRemedy);
  }

  public static BadInput damaged(String cause) {
    return new BadInput(cause + ". Download it again");
  }

  public static BadInput overLimit(String what, long limit) {
    return new BadInput(
        "it has more than "
            + limit
            + " "
            + what
            + ", far beyond any real log. Check that it is the TSE's file");
  }

  public String explanation() {
    return requireNonNull(getMessage());
  }
}
