package org.urnalake.lakehouse.table;

/** The types that a lake's tables use. Every Delta reader at protocol 1 has them. */
public enum ColumnType {
  BOOLEAN,
  INT,
  LONG,
  DOUBLE,
  DATE,
  /** An instant, to the microsecond. */
  TIMESTAMP,
  TEXT,
  INT_LIST,
  TEXT_LIST;

  public boolean isList() {
    return this == INT_LIST || this == TEXT_LIST;
  }

  /** Whether a value takes 32 bits. */
  public boolean isNarrow() {
    return this == INT || this == DATE;
  }

  /** The type of a list's elements, or this type if it is no list. */
  public ColumnType leaf() {
    return switch (this) {
      case INT_LIST -> INT;
      case TEXT_LIST -> TEXT;
      default -> this;
    };
  }
}
