package org.urnalake.lakehouse.parquet;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.storage.NewFile;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * Turns rows into data files of one table. It needs no lock and commits nothing, so any number can
 * run side by side. Rows must come in the table's sort order. Not thread-safe.
 */
public final class TableWriter implements Closeable {
  public static final long DEFAULT_FILE_SIZE = 256L << 20;

  private static final int ROW_GROUP_ROWS = 960_000;

  /** The memory that the rows waiting in all partitions may take. */
  private static final long BUFFER_BYTES = 96L << 20;

  private static final int SPARE_GROUPS = 3;

  private final Storage storage;
  private final TableDefinition table;
  private final long fileSize;
  private final long rowGroupRows;
  private final ColumnEncoder encoder = new ColumnEncoder();
  private final Map<Partition, OpenRowGroup> groups = new LinkedHashMap<>();
  private final Deque<OpenRowGroup> spareGroups = new ArrayDeque<>();
  private final Map<Partition, DataFileWriter> open = new LinkedHashMap<>();
  private final List<DataFile> finished = new ArrayList<>();

  public TableWriter(Storage storage, TableDefinition table) {
    this(storage, table, DEFAULT_FILE_SIZE);
  }

  /** A writer that starts a new file once one has reached {@code fileSize} bytes. */
  public TableWriter(Storage storage, TableDefinition table, long fileSize) {
    this.storage = storage;
    this.table = table;
    this.fileSize = fileSize;
    this.rowGroupRows = Math.min(ROW_GROUP_ROWS, fileSize / 32 + 1);
  }

  /** Writes records in one go. */
  public static <R> List<DataFile> write(Storage storage, RecordTable<R> table, Iterable<R> records)
      throws IOException {
    try (TableWriter writer = new TableWriter(storage, table.definition())) {
      table.append(records, writer::rows);
      return writer.finish();
    }
  }

  /** Copies in a ZSTD Parquet file that another engine wrote with the table's stored columns. */
  public static DataFile adopt(
      Storage storage, TableDefinition table, Partition partition, Path source) throws IOException {
    String path = DataFile.newPath(partition);
    MessageDigest digest = Sha256.start();
    long size;
    try (NewFile file = storage.create(table.name() + "/" + path)) {
      size = Files.copy(source, new DigestOutputStream(file, digest));
      file.publish();
    }
    try (DataFileReader reader = new DataFileReader(storage, table, path)) {
      return new DataFile(path, partition, size, Sha256.finish(digest), reader.statistics());
    }
  }

  /** Where to add a partition's next rows; valid until {@link #flushIfFull} or {@link #finish}. */
  public Rows rows(Partition partition) {
    return groups
        .computeIfAbsent(
            partition,
            unused -> spareGroups.isEmpty() ? new OpenRowGroup(table, encoder) : spareGroups.pop())
        .rows();
  }

  /** Writes out what has grown enough. Call it between sort keys, so that no key spans files. */
  public void flushIfFull() throws IOException {
    groups.values().forEach(OpenRowGroup::endPageIfFull);
    while (!groups.isEmpty()) {
      Map.Entry<Partition, OpenRowGroup> fullest =
          Collections.max(groups.entrySet(), comparingInt(group -> group.getValue().size()));
      if (fullest.getValue().size() < rowGroupRows
          && groups.values().stream().mapToLong(OpenRowGroup::bytes).sum() < BUFFER_BYTES) {
        return;
      }
      flush(fullest.getKey());
    }
  }

  /** Ends the open files and returns all written since the last call. The writer can go on. */
  public List<DataFile> finish() throws IOException {
    for (Partition partition : List.copyOf(groups.keySet())) {
      flush(partition);
    }
    for (Partition partition : List.copyOf(open.keySet())) {
      endFile(partition);
    }
    List<DataFile> files = List.copyOf(finished);
    finished.clear();
    return files;
  }

  private void flush(Partition partition) throws IOException {
    OpenRowGroup group = requireNonNull(groups.remove(partition));
    if (group.size() > 0) {
      DataFileWriter file = open.get(partition);
      if (file == null) {
        file = new DataFileWriter(storage, table, partition);
        open.put(partition, file);
      }
      file.take(group);
      if (file.size() >= fileSize) {
        endFile(partition);
      }
    }
    if (spareGroups.size() < SPARE_GROUPS) {
      spareGroups.push(group);
    }
  }

  private void endFile(Partition partition) throws IOException {
    try (DataFileWriter file = requireNonNull(open.remove(partition))) {
      finished.add(file.finish());
    }
  }

  /** Discards the files that are still open. */
  @Override
  public void close() throws IOException {
    encoder.close();
    for (DataFileWriter file : open.values()) {
      file.close();
    }
  }
}
