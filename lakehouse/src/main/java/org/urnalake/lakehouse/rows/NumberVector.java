package org.urnalake.lakehouse.rows;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * Any fixed-width column, held as longs: booleans as 0 and 1, dates as days and instants as
 * microseconds since 1970, doubles as their bits.
 */
public final class NumberVector extends Vector {
  private final ColumnType type;
  private long[] values = {};

  NumberVector(ColumnType type) {
    this.type = type;
  }

  public long at(int row) {
    spread();
    return values[row];
  }

  /** The backing array, valid up to {@link #size} and until the next change. */
  public long[] array() {
    spread();
    return values;
  }

  public void add(long value) {
    reserve(1);
    values[size++] = value;
  }

  public void addOrNull(@Nullable Integer value) {
    if (value == null) {
      addNull();
    } else {
      add(value);
    }
  }

  public void repeat(long value, int count) {
    addRun(value, count);
  }

  /** Adds {@code first}, {@code first + 1} and so on. */
  public void count(long first, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      values[size + i] = first + i;
    }
    size += count;
  }

  public void addAll(int[] source, int from, int to) {
    reserve(to - from);
    int shift = size - from;
    for (int i = from; i < to; i++) {
      values[shift + i] = source[i];
    }
    size += to - from;
  }

  public void addAll(long[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, values, size, to - from);
    size += to - from;
  }

  @Override
  int capacity() {
    return values.length;
  }

  @Override
  void resize(int capacity) {
    values = Arrays.copyOf(values, capacity);
  }

  @Override
  void fill(int from, int to, long value) {
    Arrays.fill(values, from, to, value);
  }

  @Override
  long bytes() {
    return (long) Long.BYTES * size;
  }

  @Override
  void addPlaceholder() {
    add(0);
  }

  @Override
  void addValue(Object value) {
    add(
        switch (type) {
          case BOOLEAN -> (Boolean) value ? 1 : 0;
          case DATE -> ((LocalDate) value).toEpochDay();
          case TIMESTAMP -> ChronoUnit.MICROS.between(Instant.EPOCH, (Instant) value);
          case DOUBLE -> Double.doubleToRawLongBits((Double) value);
          default -> ((Number) value).longValue();
        });
  }

  @Override
  Object value(int row) {
    long value = at(row);
    return switch (type) {
      case BOOLEAN -> value != 0;
      case INT -> Integer.valueOf((int) value);
      case DATE -> LocalDate.ofEpochDay(value);
      case TIMESTAMP -> Instant.EPOCH.plus(value, ChronoUnit.MICROS);
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(value));
      default -> Long.valueOf(value);
    };
  }

  @Override
  void addSlots(Vector source, int from, int to) {
    addAll(((NumberVector) source).array(), from, to);
  }
}
