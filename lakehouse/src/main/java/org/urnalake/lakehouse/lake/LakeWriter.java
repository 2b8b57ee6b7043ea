package org.urnalake.lakehouse.lake;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.delta.Commit;
import org.urnalake.lakehouse.delta.CommitInfo;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.delta.KernelTable;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * The right to make new versions. An operation commits its tables and then the journal; until that
 * last commit, our readers see none of it. After a failed commit, close the writer.
 */
public final class LakeWriter implements Closeable {
  private static final int CHECKPOINT_INTERVAL = 10;

  private final Lake lake;
  private final Closeable lock;
  private Snapshot head;

  /** The newest commit of each table that is ahead of {@link #head}. */
  private Map<String, Commit> strays = Map.of();

  private boolean failed;

  private LakeWriter(Lake lake, Closeable lock) throws IOException {
    this.lake = lake;
    this.lock = lock;
    this.head = new Snapshot(lake, lake.journal().head().orElse(JournalEntry.NONE), Map.of());
  }

  static LakeWriter open(Lake lake, Runnable onWait, boolean overrule) throws IOException {
    Closeable lock = lake.storage().lock(onWait);
    try {
      LakeWriter writer = new LakeWriter(lake, lock);
      writer.recover(overrule);
      return writer;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private void recover(boolean overrule) throws IOException {
    strays = Strays.find(head, overrule);
    List<Change> changes = new ArrayList<>();
    for (String table : strays.keySet()) {
      if (!table.equals(Journal.NAME)) {
        changes.add(
            head.has(table)
                ? Change.to(head.table(table))
                : Change.drop(current(table).definition()));
      }
    }
    if (!strays.isEmpty()) {
      Map<String, String> parameters = Map.of("tables", String.join(", ", strays.keySet()));
      commit(new Operation(Operation.Kind.RECOVER, parameters, Map.of()), changes);
    }
  }

  /** The newest version. */
  public Snapshot snapshot() {
    return head;
  }

  /** Makes those of these tables that the lake lacks, as one version; or the lake itself. */
  public void ensure(List<TableDefinition> tables) throws IOException {
    List<Change> missing =
        tables.stream()
            .filter(table -> !head.has(table.name()))
            .map(Table::empty)
            .map(Change::to)
            .toList();
    if (!missing.isEmpty()) {
      commit(Operation.of(Operation.Kind.CREATE), missing);
    }
  }

  public Snapshot commit(Operation operation, List<Change> changes) throws IOException {
    return commit(operation, changes, new BitSet());
  }

  /** Makes a version, from which on the {@code vacuumed} ones are refused to readers. */
  public Snapshot commit(Operation operation, List<Change> changes, BitSet vacuumed)
      throws IOException {
    if (failed) {
      throw new IllegalStateException("a commit has failed; open a new writer");
    }
    failed = true;
    Draft draft = new Draft(operation);
    for (Change change : changes) {
      draft.commitTable(change);
    }
    Snapshot before = head;
    head = draft.commitJournal(vacuumed);
    strays = Map.of();
    failed = false;
    for (String table : draft.committed) {
      tidy(table, before.state(table), head.state(table));
    }
    return head;
  }

  private void tidy(String table, TableState before, TableState after) throws IOException {
    if (after.live()) {
      lake.listings().remember(after.seal(), head.table(table));
    }
    if (before.version() >= 0) {
      lake.listings().forget(before.seal());
    }
    if (after.version() / CHECKPOINT_INTERVAL > before.version() / CHECKPOINT_INTERVAL) {
      try {
        new KernelTable(lake.storage(), table).checkpoint(after.version());
      } catch (IOException ignored) {
        // The version is safe without it, and the next checkpoint covers this one.
      }
    }
  }

  /** A table's newest commit, whether or not the journal names it. */
  private TableState tip(String table) throws IOException {
    Commit stray = strays.get(table);
    return stray == null
        ? head.state(table)
        : new TableState(stray.version(), stray.seal(), "", true);
  }

  private Table current(String table) throws IOException {
    return !strays.containsKey(table) && head.state(table).live()
        ? head.table(table)
        : new KernelTable(lake.storage(), table).read(tip(table).version());
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  /** A version being made. */
  private final class Draft {
    private final Operation operation;
    private final String id = UUID.randomUUID().toString();
    private final String user = System.getProperty("user.name");
    private final long version = tip(Journal.NAME).version() + 1;
    private final long time = Math.max(lake.clock().millis(), head.entry().timestamp() + 1);
    private final SortedMap<String, TableState> states = new TreeMap<>(head.entry().tables());
    private final SortedMap<String, Long> totals = new TreeMap<>();
    private final Map<String, Table> tables = head.loadedTables();
    private final List<String> committed = new ArrayList<>();

    Draft(Operation operation) throws IOException {
      this.operation = operation;
    }

    void commitTable(Change change) throws IOException {
      Table after = change.table();
      Table before = before(after.definition());
      Map<String, Long> metrics = new HashMap<>(change.counts(before));
      metrics.forEach((name, value) -> totals.merge(name, value, Long::sum));
      metrics.putAll(change.metrics());
      Commit commit = publish(before, after, operation.kind().deltaName(), metrics, null);
      states.put(
          after.name(),
          new TableState(
              commit.version(), commit.seal(), TableState.hashOf(after.files()), change.live()));
    }

    Snapshot commitJournal(BitSet vacuumed) throws IOException {
      totals.putAll(operation.metrics());
      BitSet allVacuumed = head.entry().vacuumedVersions();
      allVacuumed.or(vacuumed);
      JournalEntry entry =
          new JournalEntry(
              JournalEntry.FORMAT_VERSION,
              version,
              time,
              operation.kind().label(),
              id,
              user,
              new TreeMap<>(operation.parameters()),
              totals,
              states,
              JournalEntry.ranges(allVacuumed),
              head.entry().fingerprint());
      TableDefinition journal = JournalRow.TABLE.definition();
      Table kept = head.version() < 0 ? Table.empty(journal) : head.table(Journal.NAME);
      List<DataFile> row =
          TableWriter.write(lake.storage(), JournalRow.TABLE, List.of(JournalRow.of(entry)));
      publish(
          before(journal),
          kept.with(List.of(), row),
          entry.operation(),
          totals,
          Json.MAPPER.valueToTree(entry));
      return new Snapshot(lake, entry, tables);
    }

    private Table before(TableDefinition table) throws IOException {
      if (tip(table.name()).version() >= 0) {
        return current(table.name());
      }
      if (new DeltaLog(lake.storage(), table.name()).latestVersion() >= 0) {
        throw new LakeException(
            lake.storage().locate(table.name())
                + " is another program's Delta table. Move it out of the lake's folder, or use"
                + " another name.");
      }
      return Table.empty(table);
    }

    private Commit publish(
        Table before, Table after, String name, Map<String, Long> metrics, @Nullable JsonNode entry)
        throws IOException {
      TableState tip = tip(after.name());
      CommitInfo info =
          CommitInfo.of(
              time,
              user,
              name,
              operation.parameters(),
              metrics,
              new CommitInfo.Stamp(id, version, tip.seal(), entry));
      try {
        Commit commit =
            new KernelTable(lake.storage(), after.name())
                .commit(
                    tip.version() + 1,
                    before,
                    after,
                    info,
                    entry != null || operation.kind().changesData());
        tables.put(after.name(), after);
        committed.add(after.name());
        return commit;
      } catch (FileAlreadyExistsException e) {
        throw new LakeException(
            "Another writer committed to "
                + lake.storage().locate(after.name())
                + " at the same time, so no version was made. Run the command again.",
            e);
      }
    }
  }
}
