package org.urnalake.lakehouse.upkeep;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.ColumnSize;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;

/** The room that a version's tables take. */
public final class Sizes {
  /** A table, or a partition or column of it. */
  public record Size(
      Level level,
      String tableName,
      @Nullable String name,
      @Nullable String encoding,
      long files,
      long rows,
      long bytes) {
    private static Size of(
        Level level, Table table, @Nullable String name, @Nullable String encoding, long bytes) {
      return new Size(
          level, table.name(), name, encoding, table.files().size(), table.rows(), bytes);
    }
  }

  /** How finely to measure. */
  public enum Level {
    TABLE,
    PARTITION,
    COLUMN
  }

  private Sizes() {}

  public static List<Size> of(Snapshot snapshot, Level level) throws IOException {
    List<Size> sizes = new ArrayList<>();
    for (String name : FileUse.tablesOf(snapshot.entry())) {
      if (snapshot.state(name).live()) {
        Table table = snapshot.table(name);
        switch (level) {
          case TABLE -> sizes.add(Size.of(level, table, null, null, table.size()));
          case PARTITION ->
              table
                  .filter(file -> !file.partition().equals(Partition.NONE))
                  .partitions()
                  .forEach(
                      (partition, part) ->
                          sizes.add(Size.of(level, part, partition.toString(), null, part.size())));
          case COLUMN -> sizes.addAll(columns(snapshot.storage(), table));
        }
      }
    }
    return sizes;
  }

  private static Collection<Size> columns(Storage storage, Table table) throws IOException {
    Map<String, List<ColumnSize>> chunks = new LinkedHashMap<>();
    for (DataFile file : table.files()) {
      try (DataFileReader reader = new DataFileReader(storage, table.definition(), file.path())) {
        for (ColumnSize chunk : reader.columnSizes()) {
          chunks.computeIfAbsent(chunk.column(), unused -> new ArrayList<>()).add(chunk);
        }
      }
    }
    return chunks.values().stream()
        .map(
            column ->
                Size.of(
                    Level.COLUMN,
                    table,
                    column.get(0).column(),
                    column.stream()
                            .map(ColumnSize::encoding)
                            .distinct()
                            .sorted()
                            .collect(joining("/"))
                        + " + zstd",
                    column.stream().mapToLong(ColumnSize::bytes).sum()))
        .toList();
  }
}
