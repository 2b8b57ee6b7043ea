package org.urnalake.ingest.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * The one central step. A worker leaves its batch here and goes on; whichever finds enough waiting
 * and nobody committing commits all that waits, so no worker ever queues behind a commit.
 */
final class Committer {
  private static final int PLACES_PER_COMMIT = 1000;

  private final LakeWriter writer;
  private final KnownFiles known;
  private final Map<String, String> parameters;
  private final SectionBook sections;
  private final Queue<Batch> waiting = new ConcurrentLinkedQueue<>();
  private final Lock committing = new ReentrantLock();
  private boolean failed;

  Committer(LakeWriter writer, KnownFiles known, Map<String, String> parameters) {
    this.writer = writer;
    this.known = known;
    this.parameters = parameters;
    this.sections = new SectionBook(writer.snapshot().storage());
  }

  void offer(Batch batch) throws IOException {
    waiting.add(batch);
    if (waiting.stream().mapToInt(Batch::places).sum() >= PLACES_PER_COMMIT
        && committing.tryLock()) {
      try {
        flush();
      } finally {
        committing.unlock();
      }
    }
  }

  /** Commits what waits, unless it changes nothing. After one failure it commits no more. */
  void flush() throws IOException {
    if (failed) {
      return;
    }
    failed = true;
    List<Batch> batches = Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
    Snapshot head = writer.snapshot();
    Map<String, Table> tables = new TreeMap<>();
    for (TableDefinition table : ElectionTables.ALL) {
      tables.put(table.name(), head.table(table.name()));
    }
    List<LogRow> rejected =
        batches.stream()
            .flatMap(batch -> batch.rejections().stream())
            .map(LogRow::rejected)
            .distinct()
            .filter(row -> !known.hasRecorded(row))
            .toList();
    commit(writer, Operation.Kind.INGEST, parameters, tables, batches, rejected, sections);
    failed = false;
  }

  /** Makes a version of {@code tables} with the batches added, if that differs from the lake's. */
  static void commit(
      LakeWriter writer,
      Operation.Kind kind,
      Map<String, String> parameters,
      Map<String, Table> tables,
      List<Batch> batches,
      List<LogRow> rejected,
      SectionBook sections)
      throws IOException {
    Snapshot head = writer.snapshot();
    Totals totals = new Totals();
    Map<String, List<DataFile>> added = new HashMap<>();
    added.put(
        ElectionTables.LOGS.name(),
        new ArrayList<>(TableWriter.write(head.storage(), ElectionTables.LOGS, rejected)));
    totals.add(Totals.Of.REJECTED, rejected.size());
    for (Batch batch : batches) {
      totals.add(batch.totals());
      batch
          .files()
          .forEach(
              (table, files) ->
                  added.computeIfAbsent(table, unused -> new ArrayList<>()).addAll(files));
    }
    List<Change> changes = new ArrayList<>();
    for (Table base : tables.values()) {
      Table table =
          base.name().equals(ElectionTables.SECTIONS.name())
              ? sections.update(
                  base, batches.stream().flatMap(batch -> batch.sections().stream()).toList())
              : base.with(List.of(), added.getOrDefault(base.name(), List.of()));
      if (!table.equals(head.table(table.name()))) {
        changes.add(Change.to(table));
      }
    }
    if (!changes.isEmpty()) {
      writer.commit(new Operation(kind, parameters, totals.metrics()), changes);
    }
  }
}
