package org.urnalake.lakehouse.rows;

import java.util.Arrays;

/** Values that each stand for several neighbouring rows. */
public final class Runs {
  private long[] values = {};
  private int[] lengths = {};
  private int size;

  Runs() {}

  /** The index after the run of equal values that starts at {@code from}, or {@code limit}. */
  public static int end(int[] values, int from, int limit) {
    return end(Arrays.mismatch(values, from, limit - 1, values, from + 1, limit), from, limit);
  }

  public static int end(long[] values, int from, int limit) {
    return end(Arrays.mismatch(values, from, limit - 1, values, from + 1, limit), from, limit);
  }

  private static int end(int mismatch, int from, int limit) {
    return mismatch < 0 ? limit : from + mismatch + 1;
  }

  public int size() {
    return size;
  }

  /** Numbers, or the codes of texts. Like {@link #lengths}, valid up to {@link #size}. */
  public long[] values() {
    return values;
  }

  public int[] lengths() {
    return lengths;
  }

  void add(long value, int length) {
    if (size > 0 && values[size - 1] == value) {
      lengths[size - 1] += length;
    } else if (length > 0) {
      if (size == values.length) {
        values = Arrays.copyOf(values, 2 * size + 16);
        lengths = Arrays.copyOf(lengths, values.length);
      }
      values[size] = value;
      lengths[size++] = length;
    }
  }

  void clear() {
    size = 0;
  }
}
