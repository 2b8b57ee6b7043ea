package org.urnalake.lakehouse.rows;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.ColumnType;

/** A growing column of values. A null takes a slot like any value. Not thread-safe. */
public abstract sealed class Vector permits NumberVector, TextVector, ListVector {
  private final BitSet nulls = new BitSet();
  int size;

  static Vector of(ColumnType type) {
    return switch (type) {
      case TEXT -> new TextVector();
      case INT_LIST, TEXT_LIST -> new ListVector(of(type.leaf()));
      default -> new NumberVector(type);
    };
  }

  public final int size() {
    return size;
  }

  public final boolean isNull(int row) {
    return nulls.get(row);
  }

  public final int nullCount() {
    return nulls.cardinality();
  }

  public final void addNull() {
    nulls.set(size);
    addPlaceholder();
  }

  /** Adds a value of the column's Java type; see {@link #get}. */
  public final void addObject(@Nullable Object value) {
    if (value == null) {
      addNull();
    } else {
      addValue(value);
    }
  }

  /** A Boolean, Integer, Long, Double, LocalDate, Instant, String or List. */
  public final @Nullable Object get(int row) {
    return isNull(row) ? null : value(row);
  }

  /** Adds rows of another vector of the same type. */
  final void addRange(Vector source, int from, int to) {
    for (int row = source.nulls.nextSetBit(from);
        row >= 0 && row < to;
        row = source.nulls.nextSetBit(row + 1)) {
      nulls.set(size + row - from);
    }
    addSlots(source, from, to);
  }

  void clear() {
    clearKeepingCodes();
  }

  void clearKeepingCodes() {
    nulls.clear();
    size = 0;
  }

  /** A capacity that holds {@code more} further rows. */
  final int grown(int more) {
    return Math.max(size + more, 2 * size + 16);
  }

  /** Makes room for further rows in one step. */
  public abstract void reserve(int more);

  /** Roughly the memory that the values take. */
  abstract long bytes();

  abstract void addPlaceholder();

  abstract void addValue(Object value);

  abstract Object value(int row);

  abstract void addSlots(Vector source, int from, int to);
}
