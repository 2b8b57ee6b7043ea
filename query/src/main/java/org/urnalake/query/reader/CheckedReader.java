package org.urnalake.query.reader;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;

/**
 * Uses a reader only for the table versions at which it counts, under each partition's filter, the
 * rows that the log records. Releases of the extension have silently lost rows in just that way.
 */
final class CheckedReader implements TableReader {
  private final Database database;
  private final TableReader candidate;
  private final TableReader fallback = new KernelReader();
  private final Map<String, TableReader> bySeal = new HashMap<>();

  CheckedReader(Database database, TableReader candidate) {
    this.database = database;
    this.candidate = candidate;
  }

  @Override
  public String name() {
    return bySeal.containsValue(fallback)
        ? fallback.name() + " where the " + candidate.name() + " disagrees with the log"
        : candidate.name();
  }

  @Override
  public String query(Snapshot snapshot, Table part) throws IOException, SQLException {
    String seal = snapshot.state(part.name()).seal();
    TableReader reader = bySeal.get(seal);
    if (reader == null) {
      reader = agrees(snapshot, snapshot.table(part.name())) ? candidate : fallback;
      bySeal.put(seal, reader);
    }
    return reader.query(snapshot, part);
  }

  private boolean agrees(Snapshot snapshot, Table table) throws IOException {
    try {
      String count = "SELECT count(*) FROM (" + candidate.query(snapshot, table) + ") WHERE ";
      for (Map.Entry<Partition, Table> partition : table.partitions().entrySet()) {
        if (database.number(count + Sql.in(partition.getKey())) != partition.getValue().rows()) {
          return false;
        }
      }
      return database.number(count + "true") == table.rows();
    } catch (SQLException e) {
      return false;
    }
  }
}
