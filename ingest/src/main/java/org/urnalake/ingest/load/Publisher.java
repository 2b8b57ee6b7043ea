package org.urnalake.ingest.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

/** Makes versions of the lake out of batches, for one operation. */
final class Publisher {
  private final LakeWriter writer;
  private final Operation.Kind kind;
  private final Map<String, String> parameters;
  private final SectionBook sections;

  Publisher(LakeWriter writer, Operation.Kind kind, Map<String, String> parameters) {
    this.writer = writer;
    this.kind = kind;
    this.parameters = parameters;
    this.sections = new SectionBook(writer.snapshot().storage());
  }

  /** Adds batches to the tables as they are, unless that changes nothing. */
  void append(List<Batch> batches, List<LogRow> rejected) throws IOException {
    List<Table> tables = new ArrayList<>();
    for (TableDefinition table : ElectionTables.ALL) {
      tables.add(writer.snapshot().table(table.name()));
    }
    publish(tables, batches, rejected);
  }

  /** Puts batches in the place of all that the tables have, but for the tallies. */
  void replace(List<Batch> batches, List<LogRow> rejected) throws IOException {
    publish(
        ElectionTables.ALL.stream()
            .filter(table -> !table.equals(ElectionTables.TALLIES.definition()))
            .map(Table::empty)
            .toList(),
        batches,
        rejected);
  }

  private void publish(List<Table> tables, List<Batch> batches, List<LogRow> rejected)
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
    for (Table base : tables) {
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
