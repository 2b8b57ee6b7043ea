package org.urnalake.query.session;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.urnalake.lakehouse.lake.Journal;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.upkeep.History;
import org.urnalake.query.cube.Cube;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.engine.Token;
import org.urnalake.query.reader.TableReader;

/**
 * Defines a view when SQL first names it, since listing a table or computing the cube costs time.
 * The schema {@code main} is the session's version; {@code v3} or a pin's name is another.
 */
final class Catalog {
  private static final String MAIN = "main";
  private static final Pattern MISSING =
      Pattern.compile("Catalog Error: Table with name \"?(?:[^\".]*\\.)?(.*?)\"? does not exist");

  private record Name(String schema, String view) {
    String sql() {
      return Sql.identifier(schema) + "." + Sql.identifier(view);
    }
  }

  /** Work that may fail for want of a view. */
  interface Attempt<T> {
    T run() throws IOException, SQLException;
  }

  private final Database database;
  private final TableReader reader;
  private final Scans scans;
  private final Snapshot main;
  private final Map<String, Snapshot> schemas = new HashMap<>();
  private final Set<Name> defined = new HashSet<>();
  private final Set<Name> beingDefined = new HashSet<>();

  Catalog(Database database, TableReader reader, Scans scans, Snapshot main) {
    this.database = database;
    this.reader = reader;
    this.scans = scans;
    this.main = main;
    schemas.put(MAIN, main);
  }

  /** Makes an attempt to use SQL, with the views that it names in place. */
  <T> T using(String sql, Attempt<T> attempt) throws IOException, SQLException {
    return using(MAIN, sql, attempt);
  }

  /**
   * Names that follow FROM or JOIN are defined at once. Any other may be a column, such as {@code
   * votes}, so it is defined only if DuckDB then misses it.
   */
  private <T> T using(String schema, String sql, Attempt<T> attempt)
      throws IOException, SQLException {
    List<Token> tokens = Token.scan(sql);
    Set<Name> mentioned = new LinkedHashSet<>();
    for (int i = 0; i < tokens.size(); i++) {
      boolean qualified = i > 1 && tokens.get(i - 1).is(".");
      int start = qualified ? i - 2 : i;
      if (tokens.get(i).isName() && !(i + 1 < tokens.size() && tokens.get(i + 1).is(".", "("))) {
        Name name = new Name(qualified ? tokens.get(start).text() : schema, tokens.get(i).text());
        mentioned.add(name);
        if (start > 0
            && tokens.get(start - 1).is("from", "join", "view")
            && !(start > 1 && tokens.get(start - 2).is("distinct"))) {
          boolean named = tokens.get(start - 1).is("view");
          try {
            define(name);
          } catch (SQLException e) {
            if (!named) {
              throw e;
            }
            standIn(name.view, e);
          }
        }
      }
    }
    while (true) {
      try {
        return attempt.run();
      } catch (SQLException e) {
        Matcher missing = MISSING.matcher(Objects.toString(e.getMessage()));
        if (!missing.find()
            || !defineMissing(schema, missing.group(1).toLowerCase(Locale.ROOT), mentioned)) {
          throw e;
        }
      }
    }
  }

  private boolean defineMissing(String schema, String view, Set<Name> mentioned)
      throws IOException, SQLException {
    boolean any = define(new Name(schema, view));
    for (Name name : mentioned) {
      any |= name.view.equals(view) && define(name);
    }
    return any;
  }

  void defineAll() throws IOException, SQLException {
    for (String view : Views.of(main).keySet()) {
      try {
        define(new Name(MAIN, view));
      } catch (SQLException e) {
        standIn(view, e);
      }
    }
  }

  /**
   * Defines a saved view as one that fails when read, so that it can be listed or replaced. Any
   * other view's failure is passed on.
   */
  private void standIn(String view, SQLException failure) throws SQLException {
    if (Views.isBuiltIn(view) || main.has(view)) {
      throw failure;
    }
    Name name = new Name(MAIN, view);
    database.execute(
        "CREATE OR REPLACE VIEW "
            + name.sql()
            + " AS SELECT error('This saved view no longer fits the lake. Replace it or drop it.')"
            + " AS broken");
    defined.add(name);
  }

  /** Makes the next mention of a saved view read it again. */
  void forget(String view) {
    defined.removeIf(name -> name.view.equals(view));
  }

  private boolean define(Name name) throws IOException, SQLException {
    if (defined.contains(name) || !beingDefined.add(name)) {
      return false;
    }
    try {
      Optional<Snapshot> snapshot = schema(name.schema);
      Optional<String> definition =
          snapshot.isEmpty() ? Optional.empty() : definition(snapshot.get(), name);
      if (definition.isEmpty()) {
        return false;
      }
      using(
          name.schema,
          definition.get(),
          () -> database.rows("CREATE OR REPLACE VIEW " + name.sql() + " " + definition.get()));
      return defined.add(name);
    } finally {
      beingDefined.remove(name);
    }
  }

  private Optional<String> definition(Snapshot snapshot, Name name)
      throws IOException, SQLException {
    String view = name.view;
    String query;
    if (view.equals(Journal.NAME)
        || (snapshot.has(view) && !snapshot.table(view).definition().confidential())) {
      String table = scans.relation(snapshot, view);
      query =
          Views.EXTENDED.contains(view)
              ? Sql.fill(Views.template(view), Map.of("table", table))
              : "FROM " + table;
    } else if (Cube.VIEWS.contains(view)) {
      query = new Cube(database, reader, snapshot).query(view);
    } else if (Views.SHIPPED.contains(view)) {
      query = Views.template(view);
    } else if (view.equals(History.VERSIONS.name())) {
      query = "FROM " + scans.load(History.VERSIONS, History.versions(snapshot));
    } else if (view.equals(History.COMMITS.name())) {
      List<History.TableCommit> commits = new ArrayList<>();
      for (String table : snapshot.tableNames()) {
        commits.addAll(History.commits(snapshot, table));
      }
      query = "FROM " + scans.load(History.COMMITS, commits);
    } else {
      return new SavedViews(main.storage()).definition(view);
    }
    return Optional.of("AS " + query);
  }

  private Optional<Snapshot> schema(String name) throws IOException, SQLException {
    if (!schemas.containsKey(name)
        && (name.matches("v\\d+") || main.lake().pins().find(name).isPresent())) {
      schemas.put(name, main.lake().asOf(name));
      database.execute("CREATE SCHEMA IF NOT EXISTS " + Sql.identifier(name));
    }
    return Optional.ofNullable(schemas.get(name));
  }
}
