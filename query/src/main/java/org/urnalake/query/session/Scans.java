package org.urnalake.query.session;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.engine.Token;
import org.urnalake.query.reader.TableReader;

/**
 * Points each table's relation at just the files that the next statement needs. DuckDB plans the
 * statement over empty stand-ins, which opens no file, and the filters that it pushes down to them
 * are held against the log's statistics.
 */
final class Scans {
  private static final String SCHEMA = "lake_internals";

  private static final class Source {
    final Snapshot snapshot;
    final Table table;
    final String standIn;
    final String view;

    /** The files that the view reads; null while it shows the stand-in. */
    @Nullable Table shown;

    Source(Snapshot snapshot, Table table, String name) {
      this.snapshot = snapshot;
      this.table = table;
      this.standIn = name + "_plan";
      this.view = SCHEMA + "." + Sql.identifier(name);
    }
  }

  private final Database database;
  private final TableReader reader;
  private final Map<String, Source> sources = new LinkedHashMap<>();
  private int loaded;

  Scans(Database database, TableReader reader) throws SQLException {
    this.database = database;
    this.reader = reader;
    database.execute("CREATE SCHEMA " + SCHEMA);
  }

  /** The relation for a table. It has rows only after {@link #aim}. */
  String relation(Snapshot snapshot, String table) throws IOException, SQLException {
    String name = table + "_v" + snapshot.version();
    Source source = sources.get(name);
    if (source == null) {
      source = new Source(snapshot, snapshot.table(table), name);
      database.execute(
          "CREATE TABLE "
              + SCHEMA
              + "."
              + Sql.identifier(source.standIn)
              + " AS "
              + Sql.empty(source.table.definition().columns()));
      showStandIn(source);
      sources.put(name, source);
    }
    return source.view;
  }

  /** The relation for records from Java. */
  <R> String load(RecordTable<R> table, List<R> records) throws SQLException {
    String name = SCHEMA + ".rows_" + ++loaded;
    database.load(name, table.definition().columns(), records.stream().map(table::cells).toList());
    return name;
  }

  /** Makes the relations ready for a statement. */
  void aim(String sql) throws IOException, SQLException {
    boolean worthPlanning =
        sources.values().stream().anyMatch(source -> source.table.files().size() > 1);
    Optional<Map<Source, Table>> plan = worthPlanning ? tryPlan(sql) : Optional.empty();
    for (Source source : sources.values()) {
      Table needed = plan.map(needs -> needs.get(source)).orElse(source.table);
      if (!needed.equals(source.shown)) {
        database.execute(
            "CREATE OR REPLACE VIEW "
                + source.view
                + " AS "
                + reader.query(source.snapshot, needed));
        source.shown = needed;
      }
    }
  }

  /** What a statement would read; all of every table so far, if DuckDB cannot plan it ahead. */
  List<Scan> estimate(String sql) throws IOException, SQLException {
    Optional<Map<Source, Table>> plan = tryPlan(sql);
    return sources.values().stream()
        .filter(source -> plan.isEmpty() || plan.get().containsKey(source))
        .map(
            source ->
                new Scan(plan.map(needs -> needs.get(source)).orElse(source.table), source.table))
        .toList();
  }

  private Optional<Map<Source, Table>> tryPlan(String sql) throws IOException, SQLException {
    List<Token> tokens = Token.scan(sql);
    // A pivot reads its table while it is bound, and these other words may run stored queries.
    if (tokens.isEmpty()
        || !tokens
            .get(0)
            .is(
                "select",
                "from",
                "with",
                "(",
                "copy",
                "create",
                "insert",
                "summarize",
                "table",
                "values")
        || tokens.stream()
            .anyMatch(token -> token.is("pivot", "pivot_wider", "execute", "database"))) {
      return Optional.empty();
    }
    for (Source source : sources.values()) {
      if (source.shown != null) {
        showStandIn(source);
      }
    }
    // The first would see that the stand-ins are empty; the second adds scans with no filter.
    database.execute("SET disabled_optimizers = 'statistics_propagation,late_materialization'");
    String plan;
    try {
      plan = String.valueOf(database.rows("EXPLAIN (FORMAT json) " + sql).get(0).get(1));
    } catch (SQLException e) {
      if (Objects.toString(e.getMessage()).contains("does not exist")) {
        throw e;
      }
      return Optional.empty();
    } finally {
      database.execute("RESET disabled_optimizers");
    }
    Map<Source, Table> needs = new HashMap<>();
    for (JsonNode root : Json.MAPPER.readTree(plan)) {
      collect(root, needs);
    }
    return Optional.of(needs);
  }

  private void collect(JsonNode operator, Map<Source, Table> needs) throws SQLException {
    JsonNode details = operator.path("extra_info");
    String scanned = details.path("Table").asText().replace("\"", "");
    for (Source source : sources.values()) {
      if (scanned.endsWith(SCHEMA + "." + source.standIn)) {
        JsonNode pushed = details.path("Filters");
        List<String> filters =
            (pushed.isArray() ? pushed.valueStream() : Stream.of(pushed))
                .map(JsonNode::asText)
                .toList();
        Table needed = new Pruning(database, source.table).apply(filters);
        needs.merge(source, needed, (one, other) -> one.with(other.files(), other.files()));
      }
    }
    for (JsonNode child : operator.path("children")) {
      collect(child, needs);
    }
  }

  private void showStandIn(Source source) throws SQLException {
    database.execute(
        "CREATE OR REPLACE VIEW "
            + source.view
            + " AS FROM "
            + SCHEMA
            + "."
            + Sql.identifier(source.standIn));
    source.shown = null;
  }
}
