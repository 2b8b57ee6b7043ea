package org.urnalake.engines;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Writes what Spark reads. Its arguments are the lake, the file to write, and {@code
 * table:column,column} for each table.
 */
public final class SparkReader {
  private SparkReader() {}

  public static void main(String[] args) throws IOException {
    List<String> lines = new ArrayList<>();
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config(
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.databricks.delta.snapshotPartitions", 1)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .getOrCreate()) {
      for (String wanted : List.of(args).subList(2, args.length)) {
        String[] parts = wanted.split(":", 2);
        String table = "delta.`" + Path.of(args[0], parts[0]) + "`";
        for (Row row : spark.sql("SELECT " + parts[1] + " FROM " + table).collectAsList()) {
          lines.add(
              parts[0]
                  + " "
                  + IntStream.range(0, row.size())
                      .mapToObj(i -> Objects.toString(row.get(i), ""))
                      .collect(joining("|")));
        }
        for (Row row :
            spark
                .sql("DESCRIBE HISTORY " + table)
                .selectExpr("version", "operation", "operationMetrics.numAddedFiles")
                .collectAsList()) {
          lines.add(parts[0] + "-history " + row.mkString("|"));
        }
      }
    }
    Files.write(Path.of(args[1]), lines);
  }
}
