package org.urnalake.ops.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Words;
import org.urnalake.query.csv.CsvImport;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Loads CSV files as a Delta table of the lake, or appends them to one.")
final class ImportCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "CSV files with a header. One that the table has is skipped.")
  List<Path> files = List.of();

  @Option(
      names = "--table",
      paramLabel = "NAME",
      required = true,
      order = 1,
      description = "The table.")
  String table = "";

  @Option(
      names = "--partition-by",
      paramLabel = "COLUMN",
      split = ",",
      order = 2,
      description = "Partition columns, for a new table.")
  List<String> partitionBy = new ArrayList<>();

  @Option(
      names = "--max-bad-rows",
      paramLabel = "N",
      order = 3,
      description = "Leave out up to N bad rows of each file. Default: 0.")
  int maxBadRows;

  @Option(
      names = "--decimal-separator",
      paramLabel = ".|,",
      order = 4,
      description = "Needed only where numbers such as 1.234 read both ways.")
  @Nullable Character decimalSeparator;

  @Override
  int run() throws IOException, SQLException {
    if (maxBadRows < 0 || (decimalSeparator != null && ".,".indexOf(decimalSeparator) < 0)) {
      throw wrongUsage(
          maxBadRows < 0
              ? "--max-bad-rows cannot be negative."
              : "--decimal-separator is a point or a comma.");
    }
    CsvImport job =
        new CsvImport(files, table, partitionBy, maxBadRows, decimalSeparator, streams::say);
    try (LakeWriter writer = lake().write(() -> Meter.waiting(streams));
        Database database = new Database(resources())) {
      writer.ensure(ElectionTables.ALL);
      CsvImport.Result result = job.run(writer, database);
      streams.say(
          "Imported %s from %s into %s. The lake is at version %s."
              .formatted(
                  Words.count(result.rows(), "row"),
                  Words.count(result.files(), "file"),
                  job.table(),
                  result.version()));
      streams.say(
          writer.snapshot().table(job.table()).definition().columns().stream()
              .map(column -> column.name() + " " + Sql.type(column.type()))
              .collect(joining(", ", "Its columns: ", ".")));
      return result.badRows() == 0 ? Cli.DONE : Cli.SOME_REJECTED;
    }
  }
}
