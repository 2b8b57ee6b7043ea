package org.urnalake.lakehouse.parquet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.table.Column;

/** Where each sort key's rows lie in one row group. */
final class KeyRuns {
  private final List<SortKey> keys = new ArrayList<>();
  private final int[] bounds;

  /** Indexes rows that hold only the sort columns. */
  KeyRuns(Rows rows) {
    BitSet starts = new BitSet();
    starts.set(0);
    starts.set(rows.size());
    for (Column column : rows.columns()) {
      NumberVector numbers = rows.numbers(column.name());
      long[] values = numbers.array();
      int last = rows.size() - 1;
      for (int row = 0, run;
          row < last
              && (run = Arrays.mismatch(values, row, last, values, row + 1, last + 1)) >= 0; ) {
        row += run + 1;
        starts.set(row);
      }
      for (int row = numbers.nullCount() > 0 ? 1 : rows.size(); row < rows.size(); row++) {
        if (numbers.isNull(row) != numbers.isNull(row - 1)) {
          starts.set(row);
        }
      }
    }
    bounds = starts.stream().toArray();
    long[] parts = new long[rows.columns().size()];
    for (int run = 0; run < bounds.length - 1; run++) {
      for (int i = 0; i < parts.length; i++) {
        NumberVector numbers = (NumberVector) rows.vector(i);
        parts[i] = numbers.isNull(bounds[run]) ? SortKey.NULL : numbers.at(bounds[run]);
      }
      keys.add(new SortKey(parts));
    }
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
