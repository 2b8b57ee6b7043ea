package org.urnalake.lakehouse.upkeep;

import java.io.IOException;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.lake.Journal;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.TableState;
import org.urnalake.lakehouse.table.DataFile;

/** A data file, and the lake versions that need it. */
record FileUse(String table, DataFile file, BitSet versions) {
  String path() {
    return file.pathIn(table);
  }

  /**
   * Replays a table's commit files, which are never trimmed, so that neither a checkpoint nor the
   * life of a tombstone decides what is needed.
   *
   * @param onVersion sees the table's files after each commit
   */
  static Collection<FileUse> replay(
      DeltaLog log, List<JournalEntry> entries, BiConsumer<Long, Collection<DataFile>> onVersion)
      throws IOException {
    Map<String, FileUse> uses = new TreeMap<>();
    Map<String, DataFile> files = new HashMap<>();
    long applied = -1;
    for (JournalEntry entry : entries) {
      long wanted = versionOf(log.table(), entry);
      while (applied < wanted) {
        log.readUndamaged(++applied).applyTo(files);
        onVersion.accept(applied, files.values());
      }
      for (DataFile file : files.values()) {
        uses.computeIfAbsent(file.path(), unused -> new FileUse(log.table(), file, new BitSet()))
            .versions
            .set((int) entry.version());
      }
    }
    return uses.values();
  }

  static long versionOf(String table, JournalEntry entry) {
    TableState state = entry.tables().get(table);
    return table.equals(Journal.NAME) ? entry.version() : state == null ? -1 : state.version();
  }

  /** Every table that a version has a log for, the journal included. */
  static SortedSet<String> tablesOf(JournalEntry entry) {
    SortedSet<String> tables = new TreeSet<>(entry.tables().keySet());
    tables.add(Journal.NAME);
    return tables;
  }
}
