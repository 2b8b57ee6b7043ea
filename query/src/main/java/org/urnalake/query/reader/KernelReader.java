package org.urnalake.query.reader;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.query.engine.Sql;

/** Reads exactly the Parquet files that the table's log lists. */
public final class KernelReader implements TableReader {
  @Override
  public String name() {
    return "kernel";
  }

  @Override
  public String query(Snapshot snapshot, Table part) {
    TableDefinition table = part.definition();
    if (part.files().isEmpty()) {
      return Sql.empty(table.columns());
    }
    String source;
    if (table.partitionedBy().isEmpty()) {
      source = scan(snapshot, part, "false");
    } else if (snapshot.storage().locate("").contains("=")) {
      // DuckDB would take a folder such as round=2 above the lake for a partition.
      source =
          part.partitions().values().stream()
              .map(one -> "SELECT *" + constants(one) + " " + scan(snapshot, one, "false"))
              .collect(joining(" UNION ALL BY NAME ", "FROM (", ")"));
    } else {
      String types =
          table.partitionedBy().stream()
              .map(column -> Sql.literal(column) + ": " + Sql.type(table.column(column).type()))
              .collect(joining(", "));
      source = scan(snapshot, part, "true, hive_types = {" + types + "}");
    }
    if (canGainColumns(table)) {
      source = "FROM (" + source + " UNION ALL BY NAME " + Sql.empty(table.columns()) + ")";
    }
    return "SELECT "
        + Sql.identifiers(table.columns().stream().map(Column::name).toList())
        + " "
        + source;
  }

  /** Only imported tables do, and only they have no sort order. */
  private static boolean canGainColumns(TableDefinition table) {
    return table.sortedBy().isEmpty();
  }

  private static String scan(Snapshot snapshot, Table part, String hive) {
    List<String> paths =
        part.files().stream()
            .map(file -> snapshot.storage().locate(file.pathIn(part.name())))
            .toList();
    return "FROM read_parquet(%s, union_by_name = %s, hive_partitioning = %s)"
        .formatted(Sql.files(paths), canGainColumns(part.definition()), hive);
  }

  private static String constants(Table partition) {
    TableDefinition table = partition.definition();
    Partition values = partition.files().get(0).partition();
    return table.partitionedBy().stream()
        .map(
            column ->
                ", %s::%s AS %s"
                    .formatted(
                        Sql.literal(values.value(column)),
                        Sql.type(table.column(column).type()),
                        Sql.identifier(column)))
        .collect(joining());
  }
}
