package org.urnalake.ops.shell;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Views;

/** What the shell tells of the views and their columns. */
record Schema(Session session) {
  record View(String name, String description) {}

  record Field(String view, String name, String type, String meaning) {}

  Map<String, String> views() throws IOException {
    Optional<Snapshot> snapshot = session.snapshot();
    return snapshot.isEmpty() ? Map.of() : Views.of(snapshot.get());
  }

  List<Field> describe(String view) throws IOException, SQLException {
    Optional<Snapshot> snapshot = session.snapshot();
    Map<String, String> meanings =
        snapshot.isEmpty() ? Map.of() : Views.meanings(snapshot.get(), view);
    return session.rows("DESCRIBE FROM " + Sql.identifier(view)).stream()
        .map(
            row ->
                new Field(
                    view,
                    String.valueOf(row.get(0)),
                    String.valueOf(row.get(1)),
                    meanings.getOrDefault(String.valueOf(row.get(0)), "")))
        .toList();
  }

  /** The query that lists the views. */
  String tables() throws IOException, SQLException {
    return session.queryOf(
        RecordTable.of(View.class, "", ""),
        views().entrySet().stream().map(view -> new View(view.getKey(), view.getValue())).toList());
  }

  /** The query that lists a view's columns; with no name, those of every stored table. */
  String columns(String view) throws IOException, SQLException {
    List<Field> fields = new ArrayList<>();
    List<String> stored = session.snapshot().map(Snapshot::tableNames).orElse(List.of());
    for (String name :
        view.isEmpty()
            ? views().keySet().stream().filter(stored::contains).toList()
            : List.of(view.toLowerCase(Locale.ROOT))) {
      fields.addAll(describe(name));
    }
    return (view.isEmpty() ? "" : "SELECT * EXCLUDE (view) ")
        + session.queryOf(RecordTable.of(Field.class, "", ""), fields);
  }
}
