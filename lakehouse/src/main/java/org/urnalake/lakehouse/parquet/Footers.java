package org.urnalake.lakehouse.parquet;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.Statistics;
import org.urnalake.lakehouse.table.TableDefinition;

/** Turns what a Parquet footer knows of its row groups into Delta's statistics. */
final class Footers {
  /** Longer texts get no bounds, because a shortened maximum would hide rows from a filter. */
  private static final int LONGEST_TEXT_BOUND = 32;

  private Footers() {}

  static Statistics statistics(TableDefinition table, List<BlockMetaData> rowGroups) {
    Map<String, org.apache.parquet.column.statistics.Statistics<?>> merged = new HashMap<>();
    Set<String> unbounded = new HashSet<>();
    for (BlockMetaData rowGroup : rowGroups) {
      for (ColumnChunkMetaData chunk : rowGroup.getColumns()) {
        String column = chunk.getPath().toArray()[0];
        org.apache.parquet.column.statistics.Statistics<?> part = chunk.getStatistics();
        if (!part.hasNonNullValue() && part.getNumNulls() != rowGroup.getRowCount()) {
          unbounded.add(column);
        }
        var before = merged.putIfAbsent(column, part.copy());
        if (before != null) {
          before.mergeStatistics(part);
        }
      }
    }
    Map<String, Object> minimums = new HashMap<>();
    Map<String, Object> maximums = new HashMap<>();
    Map<String, Long> nulls = new HashMap<>();
    for (Column column : table.storedColumns()) {
      var known = merged.get(column.name());
      if (known == null || unbounded.contains(column.name()) || column.type().isList()) {
        continue;
      }
      nulls.put(column.name(), known.getNumNulls());
      if (known.hasNonNullValue()) {
        Object minimum = bound(column.type(), known.genericGetMin());
        Object maximum = bound(column.type(), known.genericGetMax());
        if (minimum != null && maximum != null) {
          minimums.put(column.name(), minimum);
          maximums.put(column.name(), maximum);
        }
      }
    }
    return new Statistics(
        rowGroups.stream().mapToLong(BlockMetaData::getRowCount).sum(), minimums, maximums, nulls);
  }

  static ColumnSize size(ColumnChunkMetaData chunk) {
    Set<String> encodings = chunk.getEncodings().stream().map(Enum::name).collect(toSet());
    String encoding =
        encodings.stream().anyMatch(name -> name.endsWith("DICTIONARY"))
            ? "dictionary"
            : encodings.stream().anyMatch(name -> name.startsWith("DELTA")) ? "delta" : "plain";
    return new ColumnSize(chunk.getPath().toArray()[0], encoding, chunk.getTotalSize());
  }

  private static @Nullable Object bound(ColumnType type, Object value) {
    return switch (type) {
      case INT, LONG -> ((Number) value).longValue();
      case DATE -> LocalDate.ofEpochDay((Integer) value).toString();
      case TEXT ->
          ((Binary) value).length() <= LONGEST_TEXT_BOUND
              ? ((Binary) value).toStringUsingUTF8()
              : null;
      default -> null;
    };
  }
}
