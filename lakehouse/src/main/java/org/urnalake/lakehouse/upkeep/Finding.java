package org.urnalake.lakehouse.upkeep;

/** Something that verification found. A fault fails it; anything else is worth knowing. */
public record Finding(boolean fault, String subject, String text) {
  public static Finding fault(String subject, String text) {
    return new Finding(true, subject, text);
  }

  public static Finding note(String subject, String text) {
    return new Finding(false, subject, text);
  }
}
