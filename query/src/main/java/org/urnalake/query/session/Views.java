package org.urnalake.query.session;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.urnalake.lakehouse.lake.Journal;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.lakehouse.upkeep.History;
import org.urnalake.query.cube.Cube;
import org.urnalake.query.engine.Sql;

/** What the views of a version are called, what they mean, and their SQL as it ships. */
public final class Views {
  /** Tables whose views add timestamps. */
  static final List<String> EXTENDED = List.of("events", "votes", "sections", "tallies");

  static final List<String> SHIPPED =
      List.of(
          "reconciliation",
          "late_votes",
          "identification_by_hour",
          "incidents",
          "errors",
          "office_times",
          "vote_events",
          "log_files");

  private static final List<TableDefinition> AUDIT =
      List.of(History.VERSIONS.definition(), History.COMMITS.definition());
  private static final Pattern NOTE = Pattern.compile("(?m)^-- (?:(\\w+): )?(.*)");

  private Views() {}

  /** Whether urnalake itself gives this name to a table or view. */
  public static boolean isBuiltIn(String name) {
    return derived().anyMatch(name::equals)
        || Stream.of(
                "events",
                "votes",
                "sections",
                "tallies",
                "logs",
                "extra_lines",
                "withheld",
                Journal.NAME,
                "raw_logs")
            .anyMatch(name::equals)
        || AUDIT.stream().anyMatch(table -> table.name().equals(name));
  }

  private static Stream<String> derived() {
    return Stream.concat(Cube.VIEWS.stream(), SHIPPED.stream());
  }

  /** Each view's description, by name, in the order to list them. */
  public static Map<String, String> of(Snapshot snapshot) throws IOException {
    Map<String, String> views = new LinkedHashMap<>();
    for (TableDefinition table : definitions(snapshot)) {
      views.put(table.name(), table.description());
    }
    if (snapshot.has("votes")) {
      derived().forEach(view -> views.put(view, notes(view).getOrDefault("", "")));
    }
    new SavedViews(snapshot.storage()).names().forEach(view -> views.put(view, "A saved view."));
    return views;
  }

  /** What each column of a view means: its own note, else that of a table's column of its name. */
  public static Map<String, String> meanings(Snapshot snapshot, String view) throws IOException {
    Map<String, String> meanings = new HashMap<>(notes(view));
    List<String> nearestFirst = List.of("events", "votes", "sections", view);
    definitions(snapshot).stream()
        .filter(table -> nearestFirst.contains(table.name()))
        .sorted(comparingInt(table -> -nearestFirst.lastIndexOf(table.name())))
        .forEach(
            table -> {
              table
                  .columns()
                  .forEach(column -> meanings.putIfAbsent(column.name(), column.description()));
              notes(table.name()).forEach(meanings::putIfAbsent);
            });
    return meanings;
  }

  private static List<TableDefinition> definitions(Snapshot snapshot) throws IOException {
    List<TableDefinition> tables = new ArrayList<>();
    for (String name : snapshot.tableNames()) {
      tables.add(snapshot.table(name).definition());
    }
    tables.removeIf(TableDefinition::confidential);
    tables.add(snapshot.table(Journal.NAME).definition());
    tables.addAll(AUDIT);
    return tables;
  }

  /** The comments at the top of a view's SQL, by column; the view's own is under the empty name. */
  private static Map<String, String> notes(String view) {
    String sql =
        Cube.VIEWS.contains(view)
            ? Cube.template(view)
            : SHIPPED.contains(view) || EXTENDED.contains(view) ? template(view) : "";
    Map<String, String> notes = new HashMap<>();
    NOTE.matcher(sql)
        .results()
        .forEach(note -> notes.putIfAbsent(requireNonNullElse(note.group(1), ""), note.group(2)));
    return notes;
  }

  static String template(String name) {
    return Sql.resource(Views.class, name);
  }

  /** The query for the sections whose votes or status differ between two versions. */
  public static String diff(Snapshot before, Snapshot after) {
    return Sql.fill(
        template("diff"), Map.of("before", "v" + before.version(), "after", "v" + after.version()));
  }
}
