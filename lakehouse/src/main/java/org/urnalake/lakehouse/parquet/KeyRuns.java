package org.urnalake.lakehouse.parquet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Runs;
import org.urnalake.lakehouse.table.Column;

/** Where each sort key's rows lie in one row group. */
final class KeyRuns {
  private final List<SortKey> keys = new ArrayList<>();
  private final int[] bounds;

  /** Indexes a row group's sort columns, which it reads to their end. */
  KeyRuns(RowGroupReader group, ColumnDecoder decoder) {
    IntStream.Builder starts = IntStream.builder();
    while (group.end() < group.size()) {
      group.advance(group.end(), group.end() + 1, decoder);
      for (int row : changes(group.rows()).stream().toArray()) {
        SortKey key = keyAt(group.rows(), row);
        if (keys.isEmpty() || !key.equals(keys.get(keys.size() - 1))) {
          keys.add(key);
          starts.add(group.first() + row);
        }
      }
    }
    bounds = starts.add(group.size()).build().toArray();
  }

  /** The first row, and those that differ from the one before. */
  private static BitSet changes(Rows rows) {
    BitSet changes = new BitSet();
    for (Column column : rows.columns()) {
      NumberVector numbers = rows.numbers(column.name());
      for (int row = 0; row < rows.size(); row = Runs.end(numbers.array(), row, rows.size())) {
        changes.set(row);
      }
      for (int row = numbers.nullCount() > 0 ? 1 : rows.size(); row < rows.size(); row++) {
        if (numbers.isNull(row) != numbers.isNull(row - 1)) {
          changes.set(row);
        }
      }
    }
    return changes;
  }

  private static SortKey keyAt(Rows rows, int row) {
    long[] parts = new long[rows.columns().size()];
    for (int i = 0; i < parts.length; i++) {
      NumberVector numbers = (NumberVector) rows.vector(i);
      parts[i] = numbers.isNull(row) ? SortKey.NULL : numbers.at(row);
    }
    return new SortKey(parts);
  }

  int size() {
    return keys.size();
  }

  SortKey key(int run) {
    return keys.get(run);
  }

  /** The run that has a key, or a negative number. */
  int find(SortKey key) {
    return Collections.binarySearch(keys, key);
  }

  int start(int run) {
    return bounds[run];
  }

  int end(int run) {
    return bounds[run + 1];
  }
}
