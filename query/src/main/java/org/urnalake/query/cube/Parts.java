package org.urnalake.query.cube;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.lake.TableState;
import org.urnalake.lakehouse.storage.Cache;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.reader.TableReader;

/**
 * Results kept in the lake's cache, as Parquet. A key hashes the SQL and the files that it read, so
 * any version finds what it shares with another. DuckDB reads a checked copy, which nobody else can
 * delete under it.
 */
final class Parts {
  /** How many rows one query takes in, unless a single partition has more. */
  private static final long ROWS_AT_ONCE = 8_000_000;

  /** A result: its key, and its copy. */
  record Part(String key, Path file) {}

  /** Makes SQL, which may take work. */
  interface Query {
    String sql() throws IOException, SQLException;
  }

  private final Database database;
  private final TableReader reader;
  private final Snapshot snapshot;
  private final Cache cache;

  Parts(Database database, TableReader reader, Snapshot snapshot) {
    this.database = database;
    this.reader = reader;
    this.snapshot = snapshot;
    this.cache = new Cache(snapshot.storage(), "cube");
  }

  static String scan(List<Part> parts) {
    return "read_parquet("
        + Sql.files(parts.stream().map(Part::file).toList())
        + ", hive_partitioning = false)";
  }

  /** A query over the rows of some of a table's partitions. */
  String rowsOf(Table part) throws IOException, SQLException {
    String filter =
        part.partitions().keySet().stream()
            .map(Sql::in)
            .reduce((one, other) -> one + " OR " + other)
            .orElse("false");
    return "(FROM (" + reader.query(snapshot, part) + ") WHERE " + filter + ")";
  }

  /**
   * The result of SQL over {@code ${rows}} for each partition of a table; one even if it has none.
   */
  List<Part> byPartition(String template, Table table) throws IOException, SQLException {
    if (table.files().isEmpty()) {
      return List.of(whole(template, table));
    }
    List<Part> parts = new ArrayList<>();
    Table missing = Table.empty(table.definition());
    for (Table partition : table.partitions().values()) {
      Optional<Part> kept = find(key(template, partition));
      kept.ifPresent(parts::add);
      if (kept.isEmpty()) {
        if (missing.rows() + partition.rows() > ROWS_AT_ONCE) {
          parts.addAll(compute(template, missing));
          missing = Table.empty(table.definition());
        }
        missing = missing.with(List.of(), partition.files());
      }
    }
    parts.addAll(compute(template, missing));
    return parts;
  }

  /** The result of SQL over {@code ${rows}} for a whole table. */
  Part whole(String template, Table table) throws IOException, SQLException {
    return of(key(template, table), () -> Sql.fill(template, Map.of("rows", rowsOf(table))));
  }

  /** The result of SQL over {@code ${rows}} for other results. */
  Part merged(String template, List<Part> parts) throws IOException, SQLException {
    String key = Sha256.of(template + parts.stream().map(Part::key).sorted().collect(joining()));
    return of(key, () -> Sql.fill(template, Map.of("rows", scan(parts))));
  }

  private List<Part> compute(String template, Table partitions) throws IOException, SQLException {
    List<Part> parts = new ArrayList<>();
    if (!partitions.files().isEmpty()) {
      database.execute(
          "CREATE OR REPLACE TEMP TABLE fresh_part AS "
              + Sql.fill(template, Map.of("rows", rowsOf(partitions))));
      for (Map.Entry<Partition, Table> partition : partitions.partitions().entrySet()) {
        parts.add(
            of(
                key(template, partition.getValue()),
                () -> "FROM fresh_part WHERE " + Sql.in(partition.getKey())));
      }
      database.execute("DROP TABLE fresh_part");
    }
    return parts;
  }

  private static String key(String template, Table input) {
    return Sha256.of(template + TableState.hashOf(input.files()));
  }

  private Part of(String key, Query query) throws IOException, SQLException {
    Optional<Part> kept = find(key);
    if (kept.isPresent()) {
      return kept.get();
    }
    Path file = database.scratchFile(".parquet");
    database.execute(
        "COPY ("
            + query.sql()
            + "\n) TO "
            + Sql.literal(file)
            + " (FORMAT parquet, COMPRESSION zstd)");
    cache.put(key, Files.readAllBytes(file));
    return new Part(key, file);
  }

  private Optional<Part> find(String key) throws IOException {
    Optional<byte[]> bytes = cache.get(key);
    return bytes.isEmpty()
        ? Optional.empty()
        : Optional.of(new Part(key, Files.write(database.scratchFile(".parquet"), bytes.get())));
  }
}
