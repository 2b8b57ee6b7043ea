package org.urnalake.ops.cli;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.upkeep.Optimize;
import org.urnalake.ops.console.Words;
import org.urnalake.query.session.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "optimize", description = "Merges each partition's small files, in section order.")
final class OptimizeCommand extends BaseCommand {
  @Parameters(paramLabel = "TABLE", arity = "0..*", description = "The tables. Default: all.")
  List<String> named = new ArrayList<>();

  @Option(
      names = "--table",
      paramLabel = "TABLE",
      split = ",",
      order = 1,
      description = "The same, as an option.")
  List<String> tables = new ArrayList<>();

  @Option(
      names = {"--partition", "--where"},
      paramLabel = "COLUMN=VALUE",
      order = 2,
      description = "Only these partitions, such as election_date=2026-10-04. Can be repeated.")
  Map<String, String> partition = new TreeMap<>();

  @Option(
      names = "--uf",
      paramLabel = "UF",
      order = 3,
      converter = Values.State.class,
      description = "Short for --partition uf=UF.")
  @Nullable String uf;

  @Option(
      names = "--target-size",
      paramLabel = "SIZE",
      order = 4,
      converter = Values.Size.class,
      description = "Default: 256MiB.")
  long targetSize = TableWriter.DEFAULT_FILE_SIZE;

  @Option(
      names = "--dry-run",
      order = 5,
      description = "List what would be merged, and change nothing.")
  boolean dryRun;

  @Mixin Output output = new Output();

  private record Group(
      String tableName,
      String partition,
      long files,
      long bytes,
      @Nullable Long filesAfter,
      @Nullable Long bytesAfter) {
    static Group of(Table small, @Nullable List<DataFile> merged) {
      return new Group(
          small.name(),
          small.files().get(0).partition().toString(),
          small.files().size(),
          small.size(),
          merged == null ? null : (long) merged.size(),
          merged == null ? null : DataFile.totalSize(merged));
    }
  }

  @Override
  int run() throws IOException, SQLException {
    if (uf != null) {
      partition.put("uf", uf);
    }
    Set<String> chosen =
        Stream.concat(named.stream(), tables.stream())
            .map(table -> table.toLowerCase(Locale.ROOT))
            .collect(toSet());
    Optimize optimize = new Optimize(chosen, partition, targetSize, workers());
    List<Group> groups;
    if (dryRun) {
      groups = optimize.plan(lake().latest()).stream().map(small -> Group.of(small, null)).toList();
    } else {
      try (LakeWriter writer = writer()) {
        groups =
            optimize.run(writer).stream()
                .map(merge -> Group.of(merge.small(), merge.merged()))
                .toList();
      }
    }
    if (!groups.isEmpty() || !output.isForPeople()) {
      try (Session session = plainSession()) {
        output.print(streams, session, Group.class, groups);
      }
    }
    String files = Words.count(groups.stream().mapToLong(Group::files).sum(), "file");
    streams.say(
        groups.isEmpty()
            ? "Nothing to merge."
            : dryRun
                ? "It would merge " + files + "."
                : "Merged "
                    + files
                    + ". `urnalake vacuum` frees their room once they are no longer retained.");
    return Cli.DONE;
  }
}
