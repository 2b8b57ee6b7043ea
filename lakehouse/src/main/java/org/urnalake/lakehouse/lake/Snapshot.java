package org.urnalake.lakehouse.lake;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;

/** One version of the whole lake. It never changes, and is safe to share between threads. */
public final class Snapshot {
  private final Lake lake;
  private final JournalEntry entry;
  private final Map<String, Table> tables;

  Snapshot(Lake lake, JournalEntry entry, Map<String, Table> known) {
    this.lake = lake;
    this.entry = entry;
    this.tables = new HashMap<>(known);
  }

  public Lake lake() {
    return lake;
  }

  public Storage storage() {
    return lake.storage();
  }

  public JournalEntry entry() {
    return entry;
  }

  public long version() {
    return entry.version();
  }

  /** The lake's tables, but for the journal. */
  public List<String> tableNames() {
    return entry.tables().keySet().stream().filter(this::has).toList();
  }

  public boolean has(String table) {
    return entry.state(table).live();
  }

  /** A table of {@link #tableNames}, or the journal. */
  public synchronized Table table(String name) throws IOException {
    if (!has(name) && !name.equals(Journal.NAME)) {
      throw new LakeException(
          "The lake has no table %s at version %s. It has: %s."
              .formatted(name, version(), String.join(", ", tableNames())));
    }
    Table table = tables.get(name);
    if (table == null) {
      table = lake.listings().read(name, state(name));
      tables.put(name, table);
    }
    return table;
  }

  /** The commit at which this version finds a table, or the journal. */
  public TableState state(String table) throws IOException {
    if (!table.equals(Journal.NAME) || version() < 0) {
      return entry.state(table);
    }
    return new TableState(
        version(), new DeltaLog(storage(), table).read(version()).seal(), "", true);
  }

  synchronized Map<String, Table> loadedTables() {
    return new HashMap<>(tables);
  }
}
