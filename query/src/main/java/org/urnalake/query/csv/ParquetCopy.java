package org.urnalake.query.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;

/** Has DuckDB write queries' rows as Parquet, and takes the files into a table's folder. */
record ParquetCopy(Database database, Storage storage, TableDefinition table) {
  private static final Pattern PARTITION_FOLDER =
      Pattern.compile("_partition_\\d+=x(\\p{XDigit}*)");

  /** Each query may lack some of the table's columns, or have them in a narrower type. */
  List<DataFile> write(List<String> queries) throws IOException, SQLException {
    List<String> columns = new ArrayList<>();
    table.storedColumns().forEach(column -> columns.add(Sql.identifier(column.name())));
    List<String> keys = new ArrayList<>();
    for (String column : table.partitionedBy()) {
      // In hex, a value comes back from a folder's name whatever DuckDB would escape in it.
      keys.add("_partition_" + keys.size());
      columns.add(
          "concat('x', hex("
              + Sql.identifier(column)
              + "::VARCHAR)) AS "
              + keys.get(keys.size() - 1));
    }
    Path folder = database.scratchFile("-import");
    database.execute("SET preserve_insertion_order = " + keys.isEmpty());
    database.execute(
        "COPY (SELECT %s FROM (%s UNION ALL BY NAME %s)) TO %s (FORMAT parquet, COMPRESSION zstd, %s)"
            .formatted(
                String.join(", ", columns),
                Sql.empty(table.columns()),
                String.join(" UNION ALL BY NAME ", queries),
                Sql.literal(folder),
                keys.isEmpty()
                    ? "FILE_SIZE_BYTES " + TableWriter.DEFAULT_FILE_SIZE
                    : "PARTITION_BY (" + String.join(", ", keys) + ")"));
    List<DataFile> files = new ArrayList<>();
    try (Stream<Path> written = Files.walk(folder)) {
      for (Path file : written.filter(Files::isRegularFile).sorted().toList()) {
        List<String> values =
            PARTITION_FOLDER
                .matcher(folder.relativize(file).toString())
                .results()
                .map(hex -> new String(HexFormat.of().parseHex(hex.group(1)), UTF_8))
                .toList();
        files.add(TableWriter.adopt(storage, table, Partition.of(table, values), file));
        Files.delete(file);
      }
    }
    return files.stream().filter(file -> file.rows() > 0).toList();
  }
}
