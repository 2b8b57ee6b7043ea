package org.urnalake.query.csv;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.reader.KernelReader;
import org.urnalake.query.session.Views;

/**
 * Appends CSV files to a table, which is made if need be, as one version.
 *
 * @param partitionBy for a new table
 * @param maxBadRows how many rows of each file may be left out
 * @param notices hears of files skipped, rows left out and choices made
 */
public record CsvImport(
    List<Path> files,
    String table,
    List<String> partitionBy,
    int maxBadRows,
    @Nullable Character decimalSeparator,
    Consumer<String> notices) {
  private static final int BAD_ROWS_SHOWN = 20;

  /** What was added. */
  public record Result(int files, long rows, long badRows, long version) {}

  private record Source(CsvFile file, List<CsvColumn> columns, long rows, long badRows) {}

  public CsvImport {
    table = table.toLowerCase(Locale.ROOT);
    if (!table.matches("[a-z][a-z0-9_]{0,62}")) {
      throw new LakeException(
          "'"
              + table
              + "' cannot name a table. Use letters, digits and underscores, starting with a"
              + " letter.");
    }
    if (Views.isBuiltIn(table)) {
      throw new LakeException(
          table + " is one of urnalake's own tables or views. Choose another name with --table.");
    }
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new LakeException(file + " is not a file. Check the path.");
      }
    }
  }

  public Result run(LakeWriter writer, Database database) throws IOException, SQLException {
    Snapshot head = writer.snapshot();
    Set<String> imported = importedHashes(head);
    Map<String, Source> sources = new LinkedHashMap<>();
    for (Path path : files) {
      String sha256 = Sha256.of(Files.newByteChannel(path));
      if (imported.add(sha256)) {
        sources.put(sha256, examine(database, path, false));
      } else {
        notices.accept(path + " is already in " + table + ", and was skipped.");
      }
    }
    if (sources.isEmpty()) {
      return new Result(0, 0, 0, head.version());
    }
    Table old =
        head.has(table)
            ? head.table(table)
            : Table.empty(
                new TableDefinition(
                    table, "Imported from CSV.", List.of(), List.of(), List.of(), false));
    TableDefinition definition = definition(old.definition(), sources.values());
    List<String> queries =
        sources.values().stream()
            .map(source -> select(source, definition))
            .collect(toCollection(ArrayList::new));
    boolean retyped = !definition.columns().containsAll(old.definition().columns());
    if (retyped) {
      queries.add(0, new KernelReader().query(head, old));
    }
    List<DataFile> written = new ParquetCopy(database, head.storage(), definition).write(queries);
    long rows = sources.values().stream().mapToLong(Source::rows).sum();
    long badRows = sources.values().stream().mapToLong(Source::badRows).sum();
    Table after = new Table(definition, retyped ? List.of() : old.files()).with(List.of(), written);
    if (after.rows() != old.rows() + rows) {
      throw new LakeException(
          "The files changed while they were being imported, so nothing was. Run the command"
              + " again.");
    }
    Map<String, String> parameters =
        Map.of(
            "table", table,
            "sources",
                sources.values().stream()
                    .map(source -> source.file.path().toString())
                    .collect(joining(", ")),
            "sha256", String.join(",", sources.keySet()));
    Snapshot made =
        writer.commit(
            new Operation(Operation.Kind.IMPORT, parameters, Map.of("numBadRows", badRows)),
            List.of(Change.to(after)));
    return new Result(sources.size(), rows, badRows, made.version());
  }

  /** Walks the history back, jumping over whatever a restore undid. */
  private Set<String> importedHashes(Snapshot head) throws IOException {
    Set<String> hashes = new HashSet<>();
    List<JournalEntry> entries = head.lake().journal().entries();
    long upTo = head.version();
    for (int i = entries.size() - 1; i >= 0; i--) {
      JournalEntry entry = entries.get(i);
      if (entry.version() <= upTo && entry.operation().equals(Operation.Kind.RESTORE.label())) {
        upTo = Long.parseLong(requireNonNull(entry.parameters().get("version")));
      } else if (entry.version() <= upTo && table.equals(entry.parameters().get("table"))) {
        hashes.addAll(List.of(entry.parameters().getOrDefault("sha256", "").split(",")));
      }
    }
    return hashes;
  }

  private Source examine(Database database, Path path, boolean mixedLineEnds) throws IOException {
    try {
      CsvFile file = CsvFile.open(database, path, mixedLineEnds);
      String spellings =
          IntStream.range(0, file.names().size())
              .mapToObj(i -> Spelling.of("c" + i))
              .collect(joining(", "));
      database.execute("DROP TABLE IF EXISTS reject_errors");
      database.execute("DROP TABLE IF EXISTS reject_scans");
      List<Number> found =
          database
              .rows("SELECT count(*), " + spellings + " FROM " + file.rows("store_rejects = true"))
              .get(0)
              .stream()
              .map(cell -> (Number) requireNonNull(cell))
              .toList();
      List<Set<Spelling>> seen =
          found.stream().skip(1).map(bits -> Spelling.in(bits.intValue())).toList();
      long badRows = reportBadRows(database, file);
      return new Source(
          file,
          CsvColumn.of(file, seen, decimalSeparator, notices),
          found.get(0).longValue(),
          badRows);
    } catch (SQLException e) {
      if (!mixedLineEnds && Objects.toString(e.getMessage()).contains("state machine")) {
        return examine(database, path, true);
      }
      throw new LakeException(
          path
              + " cannot be read as CSV: "
              + Objects.toString(e.getMessage()).lines().findFirst().orElse("")
              + " Save it again as CSV.",
          e);
    }
  }

  private long reportBadRows(Database database, CsvFile file) throws SQLException {
    String bad = " FROM reject_errors WHERE NOT regexp_full_match(csv_line, '[\\s,;|\"\\x1A]*')";
    long count = database.number("SELECT count(DISTINCT line)" + bad);
    String lines =
        database
            .rows(
                "SELECT line, min(error_message)"
                    + bad
                    + " GROUP BY line ORDER BY line LIMIT "
                    + BAD_ROWS_SHOWN)
            .stream()
            .map(row -> "\n  line " + row.get(0) + ": " + row.get(1))
            .collect(joining());
    if (count > maxBadRows) {
      throw new LakeException(
          "%s has %s bad rows, and --max-bad-rows is %s, so nothing was imported. Mend them, or raise the limit to leave them out.%s"
              .formatted(file.path(), count, maxBadRows, lines));
    }
    if (count > 0) {
      notices.accept(file.path() + ": " + count + " bad rows were left out." + lines);
    }
    return count;
  }

  private TableDefinition definition(TableDefinition old, Collection<Source> sources) {
    Map<String, String> spelled = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, @Nullable ColumnType> types = new LinkedHashMap<>();
    old.columns()
        .forEach(
            column ->
                types.put(spelled.computeIfAbsent(column.name(), name -> name), column.type()));
    for (Source source : sources) {
      for (CsvColumn column : source.columns) {
        String name = spelled.computeIfAbsent(column.name(), first -> first);
        ColumnType before = types.get(name);
        ColumnType type = column.type();
        types.put(
            name, before == null ? type : type == null ? before : CsvColumn.widest(before, type));
      }
    }
    List<String> partitions =
        partitionBy.stream().map(name -> spelled.getOrDefault(name, name)).distinct().toList();
    if (!types.keySet().containsAll(partitions) || partitions.size() >= types.size()) {
      throw new LakeException(
          "--partition-by must name some, but not all, of the columns: "
              + String.join(", ", types.keySet())
              + ".");
    }
    if (!old.columns().isEmpty()
        && !partitions.isEmpty()
        && !partitions.equals(old.partitionedBy())) {
      throw new LakeException(
          table
              + " is partitioned by "
              + old.partitionedBy()
              + ", which cannot change. Leave --partition-by out, or use another table.");
    }
    List<Column> columns = new ArrayList<>();
    types.forEach(
        (name, type) ->
            columns.add(new Column(name, requireNonNullElse(type, ColumnType.TEXT), "")));
    return new TableDefinition(
        table,
        old.description(),
        columns,
        old.columns().isEmpty() ? partitions : old.partitionedBy(),
        List.of(),
        false);
  }

  private static String select(Source source, TableDefinition table) {
    StringJoiner select =
        new StringJoiner(", ", "SELECT ", " FROM " + source.file.rows("ignore_errors = true"));
    for (Column column : table.columns()) {
      source.columns.stream()
          .filter(own -> own.name().equalsIgnoreCase(column.name()))
          .findFirst()
          .ifPresent(
              own -> select.add(own.read(column.type()) + " AS " + Sql.identifier(column.name())));
    }
    return select.toString();
  }
}
