package org.urnalake.lakehouse.parquet;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Statistics;
import org.urnalake.lakehouse.table.Table;

/**
 * Reads a sorted table by key, in bounded memory. Statistics rule out files and row groups, the
 * sort columns are read next, and only a row group that has the key is decoded, as far as that key.
 * Asking for keys in ascending order decodes each page once. Not thread-safe.
 */
public final class SortedReader {
  /** Receives one key's rows, from all the files that have it. */
  public interface Visitor {
    void visit(SortKey key, List<Slice> slices) throws IOException;
  }

  private final Storage storage;
  private final Table table;
  private final List<Column> wanted;
  private final long memory;
  private final ColumnDecoder decoder = new ColumnDecoder();
  private final List<Column> sortColumns;
  private long keysAsked;
  private final Map<String, List<RowGroup>> rowGroups = new HashMap<>();
  private final Map<RowGroup, RowGroupReader> recentlyRead = new LinkedHashMap<>();

  /** A reader that keeps about {@code memory} bytes of row groups. */
  public SortedReader(Storage storage, Table table, long memory) {
    this(storage, table, table.definition().storedColumns(), memory);
  }

  /** The same, for only some columns. */
  public SortedReader(Storage storage, Table table, List<Column> wanted, long memory) {
    this.wanted = wanted;
    this.storage = storage;
    this.table = table;
    this.memory = memory;
    this.sortColumns =
        table.definition().sortedBy().stream().map(table.definition()::column).toList();
  }

  /** A key's rows, which are valid until the next call. */
  public List<Slice> find(SortKey key) throws IOException {
    keysAsked++;
    List<String> columns = table.definition().sortedBy();
    List<Slice> slices = new ArrayList<>();
    for (DataFile file : table.files()) {
      if (key.mayBeIn(file.statistics(), columns)) {
        for (RowGroup group : rowGroupsOf(file)) {
          int run = key.mayBeIn(group.statistics, columns) ? group.runs().find(key) : -1;
          if (run >= 0) {
            slices.add(group.slice(run));
          }
        }
      }
    }
    return slices;
  }

  /** The number of rows that each key has. Only the sort columns are read. */
  public Map<SortKey, Long> counts() throws IOException {
    Map<SortKey, Long> counts = new HashMap<>();
    for (DataFile file : table.files()) {
      for (RowGroup group : rowGroupsOf(file)) {
        KeyRuns runs = group.runs();
        for (int run = 0; run < runs.size(); run++) {
          counts.merge(runs.key(run), (long) runs.end(run) - runs.start(run), Long::sum);
        }
      }
    }
    return counts;
  }

  /** Visits every key in ascending order; in a table with no sort columns, every row group. */
  public void forEach(Visitor visitor) throws IOException {
    if (table.definition().sortedBy().isEmpty()) {
      for (DataFile file : table.files()) {
        for (RowGroup group : rowGroupsOf(file)) {
          Rows rows = group.open(wanted).readAll(decoder);
          visitor.visit(new SortKey(), List.of(new Slice(file.partition(), rows, 0, rows.size())));
        }
      }
      return;
    }
    record Cursor(RowGroup group, int order, int run, SortKey key) {}
    Queue<Cursor> cursors =
        new PriorityQueue<>(comparing(Cursor::key).thenComparingInt(Cursor::order));
    for (DataFile file : table.files()) {
      for (RowGroup group : rowGroupsOf(file)) {
        cursors.add(new Cursor(group, cursors.size(), 0, group.runs().key(0)));
      }
    }
    while (!cursors.isEmpty()) {
      SortKey key = cursors.element().key;
      List<Slice> slices = new ArrayList<>();
      while (!cursors.isEmpty() && cursors.element().key.equals(key)) {
        Cursor cursor = cursors.remove();
        slices.add(cursor.group.slice(cursor.run));
        int next = cursor.run + 1;
        if (next < cursor.group.runs().size()) {
          cursors.add(new Cursor(cursor.group, cursor.order, next, cursor.group.runs().key(next)));
        } else {
          recentlyRead.remove(cursor.group);
        }
      }
      visitor.visit(key, slices);
      keysAsked++;
    }
  }

  /** What the last key needed is kept whatever its size, since the next mostly needs it too. */
  private void makeRoom() {
    long held = recentlyRead.values().stream().mapToLong(RowGroupReader::bytes).sum();
    for (RowGroup oldest : List.copyOf(recentlyRead.keySet())) {
      if (held > memory && oldest.lastUsed < keysAsked - 1) {
        held -= requireNonNull(recentlyRead.remove(oldest)).bytes();
      }
    }
  }

  private List<RowGroup> rowGroupsOf(DataFile file) throws IOException {
    List<RowGroup> groups = rowGroups.get(file.path());
    if (groups == null) {
      groups = new ArrayList<>();
      try (DataFileReader reader = new DataFileReader(storage, table.definition(), file.path())) {
        for (int index = 0; index < reader.rowGroups(); index++) {
          groups.add(new RowGroup(file, reader.footer(), index, reader.statistics(index)));
        }
      }
      rowGroups.put(file.path(), groups);
    }
    return groups;
  }

  private final class RowGroup {
    final DataFile file;
    final ParquetMetadata footer;
    final int index;
    final Statistics statistics;
    private @Nullable KeyRuns runs;
    private long lastUsed;

    RowGroup(DataFile file, ParquetMetadata footer, int index, Statistics statistics) {
      this.file = file;
      this.footer = footer;
      this.index = index;
      this.statistics = statistics;
    }

    KeyRuns runs() throws IOException {
      if (runs == null) {
        runs = new KeyRuns(open(sortColumns), decoder);
      }
      return runs;
    }

    Slice slice(int run) throws IOException {
      lastUsed = keysAsked;
      int from = runs().start(run);
      int to = runs().end(run);
      // A reader that fails must not be used again, so it is put back only afterwards.
      RowGroupReader reader = recentlyRead.remove(this);
      if (reader == null || reader.first() > from) {
        makeRoom();
        reader = open(wanted);
      }
      reader.advance(from, to, decoder);
      recentlyRead.put(this, reader);
      return new Slice(file.partition(), reader.rows(), from - reader.first(), to - reader.first());
    }

    RowGroupReader open(List<Column> columns) throws IOException {
      try (DataFileReader reader =
          new DataFileReader(storage, table.definition(), file.path(), footer)) {
        return reader.open(index, columns);
      }
    }
  }
}
