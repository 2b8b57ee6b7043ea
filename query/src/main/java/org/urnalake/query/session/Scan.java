package org.urnalake.query.session;

import java.util.List;
import java.util.stream.Stream;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;

/** The files of one table that a statement needs, of those that the table has. */
public record Scan(Table needed, Table whole) {
  /** The columns on which a filter would rule files out. */
  public List<String> pruningColumns() {
    TableDefinition table = whole.definition();
    return Stream.concat(table.partitionedBy().stream(), table.sortedBy().stream()).toList();
  }
}
