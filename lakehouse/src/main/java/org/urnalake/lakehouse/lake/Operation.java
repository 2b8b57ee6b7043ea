package org.urnalake.lakehouse.lake;

import java.util.Map;

/** What made a lake version, with what it was asked and what it did. */
public record Operation(Kind kind, Map<String, String> parameters, Map<String, Long> metrics) {
  /** The operations there are. */
  public enum Kind {
    CREATE("CREATE TABLE"),
    INGEST("WRITE"),
    IMPORT("WRITE"),
    REBUILD("WRITE"),
    OPTIMIZE("OPTIMIZE"),
    RESTORE("RESTORE"),
    /** Undoes the commits of an operation that never reached the journal. */
    RECOVER("RESTORE"),
    VACUUM_START("VACUUM START"),
    VACUUM_END("VACUUM END");

    private final String deltaName;

    Kind(String deltaName) {
      this.deltaName = deltaName;
    }

    /** The name in a table's own history, where other engines expect Delta's words. */
    String deltaName() {
      return deltaName;
    }

    public String label() {
      return name().replace('_', ' ');
    }

    boolean changesData() {
      return this != OPTIMIZE;
    }
  }

  public static Operation of(Kind kind) {
    return new Operation(kind, Map.of(), Map.of());
  }
}
