package org.urnalake.lakehouse.table;

import java.util.List;

/**
 * A table's shape, as its Delta metadata keeps it.
 *
 * @param sortedBy integer columns by which the rows of every data file ascend, nulls first
 * @param confidential whether values must stay out of statistics and views
 */
public record TableDefinition(
    String name,
    String description,
    List<Column> columns,
    List<String> partitionedBy,
    List<String> sortedBy,
    boolean confidential) {

  public TableDefinition {
    columns = List.copyOf(columns);
    partitionedBy = List.copyOf(partitionedBy);
    sortedBy = List.copyOf(sortedBy);
  }

  /** The columns that data files hold: all but the partition columns. */
  public List<Column> storedColumns() {
    return columns.stream().filter(column -> !partitionedBy.contains(column.name())).toList();
  }

  public Column column(String column) {
    return columns.stream()
        .filter(candidate -> candidate.name().equals(column))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " has no column " + column));
  }
}
