package org.urnalake.lakehouse.upkeep;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.Journal;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;

/**
 * Merges each partition's small files, in the table's sort order.
 *
 * @param tables those to compact; none means all
 * @param partition values that a partition must have; a table without those columns is left alone
 */
public record Optimize(
    Set<String> tables, Map<String, String> partition, long targetSize, int threads) {
  private static final long READ_MEMORY = 64L << 20;

  /** The small files of one partition, and the files that took their place. */
  public record Merge(Table small, List<DataFile> merged) {}

  /** The small files of each partition that has more than one. */
  public List<Table> plan(Snapshot snapshot) throws IOException {
    List<Table> groups = new ArrayList<>();
    Set<String> unknown = new TreeSet<>(partition.keySet());
    for (String name : tables.isEmpty() ? snapshot.tableNames() : new TreeSet<>(tables)) {
      if (name.equals(Journal.NAME)) {
        throw new LakeException(
            "The journal keeps one file for each version, and is never compacted.");
      }
      Table table = snapshot.table(name);
      table.definition().partitionedBy().forEach(unknown::remove);
      table
          .filter(file -> file.size() < targetSize && selects(file.partition()))
          .partitions()
          .values()
          .stream()
          .filter(group -> group.files().size() > 1)
          .forEach(groups::add);
    }
    if (!unknown.isEmpty()) {
      throw new LakeException(
          "No chosen table is partitioned by "
              + String.join(", ", unknown)
              + ". See `urnalake stats --by partition`.");
    }
    return groups;
  }

  private boolean selects(Partition candidate) {
    return partition.entrySet().stream()
        .allMatch(wanted -> wanted.getValue().equalsIgnoreCase(candidate.value(wanted.getKey())));
  }

  /** Commits the merges that take no more room than before, if there are any. */
  public List<Merge> run(LakeWriter writer) throws IOException {
    Snapshot snapshot = writer.snapshot();
    List<Table> largestFirst =
        plan(snapshot).stream().sorted(comparingLong(Table::size).reversed()).toList();
    List<Merge> merges =
        Workers.map(threads, largestFirst, group -> merge(snapshot.storage(), group)).stream()
            .flatMap(Optional::stream)
            .toList();
    List<Change> changes = new ArrayList<>();
    for (List<Merge> ofTable :
        merges.stream().collect(groupingBy(merge -> merge.small.name())).values()) {
      List<DataFile> removed =
          ofTable.stream().flatMap(merge -> merge.small.files().stream()).toList();
      List<DataFile> added = ofTable.stream().flatMap(merge -> merge.merged.stream()).toList();
      Table table = snapshot.table(ofTable.get(0).small.name());
      changes.add(new Change(table.with(removed, added), metrics(added, ofTable.size()), true));
    }
    if (!changes.isEmpty()) {
      Map<String, String> parameters =
          Map.of("targetSize", Long.toString(targetSize), "predicate", Json.text(partition));
      writer.commit(new Operation(Operation.Kind.OPTIMIZE, parameters, Map.of()), changes);
    }
    return merges;
  }

  private static Map<String, Long> metrics(List<DataFile> added, long partitions) {
    long[] sizes = added.stream().mapToLong(DataFile::size).sorted().toArray();
    return Map.of(
        "numPartitionsOptimized", partitions,
        "minFileSize", sizes[0],
        "p25FileSize", sizes[sizes.length / 4],
        "p50FileSize", sizes[sizes.length / 2],
        "p75FileSize", sizes[sizes.length * 3 / 4],
        "maxFileSize", sizes[sizes.length - 1]);
  }

  private Optional<Merge> merge(Storage storage, Table small) throws IOException {
    List<DataFile> merged;
    try (TableWriter writer = new TableWriter(storage, small.definition(), targetSize)) {
      new SortedReader(storage, small, READ_MEMORY)
          .forEach(
              (key, slices) -> {
                for (Slice slice : slices) {
                  writer.rows(slice.partition()).addRange(slice.rows(), slice.from(), slice.to());
                }
                writer.flushIfFull();
              });
      merged = writer.finish();
    }
    if (DataFile.totalRows(merged) != small.rows()) {
      throw new LakeException(
          "The files of "
              + storage.locate(small.name())
              + " do not hold the rows that its log records. Run `urnalake verify`.");
    }
    if (DataFile.totalSize(merged) <= small.size() && merged.size() < small.files().size()) {
      return Optional.of(new Merge(small, merged));
    }
    for (DataFile file : merged) {
      storage.delete(file.pathIn(small.name()));
    }
    return Optional.empty();
  }
}
