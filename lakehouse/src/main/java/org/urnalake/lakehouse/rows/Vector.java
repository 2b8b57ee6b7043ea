package org.urnalake.lakehouse.rows;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * A growing column of values. A null takes a slot like any value. Not thread-safe.
 *
 * <p>While a vector has only been given repeated values, it keeps them as {@link #runs}, since most
 * columns of a sorted table are little else. Any other use spreads them over their slots first.
 */
public abstract sealed class Vector permits NumberVector, TextVector, ListVector {
  private final BitSet nulls = new BitSet();
  private final Runs runs = new Runs();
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

  /** The vector that has the values: a list's elements, or else this one. */
  public final Vector leaf() {
    return this instanceof ListVector lists ? lists.elements() : this;
  }

  /** Its rows, if it keeps them as runs; else no runs. */
  public final Runs runs() {
    return runs;
  }

  /** Adds a number, or a text's code, several times. */
  final void addRun(long value, int count) {
    if (size == 0 || runs.size() > 0) {
      runs.add(value, count);
    } else {
      reserve(count);
      fill(size, size + count, value);
    }
    size += count;
  }

  /** Gives every row its slot. */
  final void spread() {
    if (runs.size() > 0) {
      reserve(0);
    }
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
    runs.clear();
    size = 0;
  }

  /** Makes room for further rows in one step. */
  public final void reserve(int more) {
    if (size + more > capacity()) {
      resize(Math.max(size + more, 2 * size + 16));
    }
    if (runs.size() > 0) {
      for (int run = 0, row = 0; run < runs.size(); row += runs.lengths()[run++]) {
        fill(row, row + runs.lengths()[run], runs.values()[run]);
      }
      runs.clear();
    }
  }

  abstract int capacity();

  abstract void resize(int capacity);

  abstract void fill(int from, int to, long value);

  /** Roughly the most memory that the values take. */
  abstract long bytes();

  abstract void addPlaceholder();

  abstract void addValue(Object value);

  abstract Object value(int row);

  abstract void addSlots(Vector source, int from, int to);
}
