package org.urnalake.lakehouse.lake;

import java.util.List;
import java.util.Map;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * What one table is to become.
 *
 * @param metrics any beyond the counts of files, rows and bytes that every commit gets
 * @param live false to take the table out of the lake; its log stays
 */
public record Change(Table table, Map<String, Long> metrics, boolean live) {
  public static Change to(Table table) {
    return new Change(table, Map.of(), true);
  }

  public static Change drop(TableDefinition table) {
    return new Change(Table.empty(table), Map.of(), false);
  }

  /** What the change adds and removes, under Delta's names. */
  Map<String, Long> counts(Table before) {
    List<DataFile> added = table.filesNotIn(before);
    List<DataFile> removed = before.filesNotIn(table);
    return Map.of(
        "numAddedFiles", (long) added.size(),
        "numAddedBytes", DataFile.totalSize(added),
        "numOutputRows", DataFile.totalRows(added),
        "numRemovedFiles", (long) removed.size(),
        "numRemovedBytes", DataFile.totalSize(removed),
        "numRemovedRows", DataFile.totalRows(removed));
  }
}
