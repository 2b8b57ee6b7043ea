package org.urnalake.lakehouse.parquet;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Statistics;

/** Values of a table's sort columns. Null sorts first, as {@link #NULL}. */
public final class SortKey implements Comparable<SortKey> {
  public static final long NULL = Long.MIN_VALUE;

  private final long[] parts;

  public SortKey(long... parts) {
    this.parts = parts.clone();
  }

  public long part(int index) {
    return parts[index];
  }

  /** False only if no row with these statistics has this key. */
  boolean mayBeIn(Statistics statistics, List<String> columns) {
    for (int i = 0; i < parts.length; i++) {
      boolean possible =
          parts[i] == NULL
              ? statistics.nulls().getOrDefault(columns.get(i), 1L) > 0
              : statistics.mayHold(columns.get(i), parts[i], parts[i]);
      if (!possible) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int compareTo(SortKey other) {
    return Arrays.compare(parts, other.parts);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SortKey key && Arrays.equals(parts, key.parts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(parts);
  }

  @Override
  public String toString() {
    return Arrays.toString(parts);
  }
}
