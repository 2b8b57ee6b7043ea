package org.urnalake.query.session;

import static java.util.Comparator.comparingLong;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Result;
import org.urnalake.query.engine.Token;
import org.urnalake.query.reader.TableReader;

/** SQL over one version of a lake. Not thread-safe, but for {@link Database#cancel}. */
public final class Session implements AutoCloseable {
  private final Database database;
  private final Settings settings;
  private final TableReader reader;
  private final Scans scans;
  private final @Nullable Snapshot snapshot;
  private final @Nullable Catalog catalog;

  /** A session over a version; or, with none, over only what SQL itself reads. */
  public Session(@Nullable Snapshot snapshot, Settings settings) throws IOException, SQLException {
    this(new Database(settings.resources()), snapshot, settings);
  }

  /** A session on a database that is already open, which it then owns. */
  public Session(Database database, @Nullable Snapshot snapshot, Settings settings)
      throws IOException, SQLException {
    this.database = database;
    this.settings = settings;
    this.snapshot = snapshot;
    try {
      this.reader = TableReader.open(database, settings.reader(), settings.extensionRepository());
      this.scans = new Scans(database, reader);
    } catch (SQLException | RuntimeException e) {
      database.close();
      throw e;
    }
    this.catalog = snapshot == null ? null : new Catalog(database, reader, scans, snapshot);
  }

  public Database database() {
    return database;
  }

  public Optional<Snapshot> snapshot() {
    return Optional.ofNullable(snapshot);
  }

  /** Which reader has served the statements so far. */
  public String readerName() {
    return reader.name();
  }

  /** Starts one statement. Close its result before starting the next. */
  public Result run(String sql) throws IOException, SQLException {
    if (snapshot == null || catalog == null) {
      return database.run(sql);
    }
    List<Token> tokens = Token.scan(sql);
    new Guard(snapshot).check(tokens);
    if (listsViews(tokens)) {
      catalog.defineAll();
    }
    if (settings.maxScan() < Long.MAX_VALUE) {
      refuseIfCostly(estimate(sql));
    }
    try {
      Result result =
          catalog.using(
              sql,
              () -> {
                scans.aim(sql);
                return database.run(sql);
              });
      keepView(sql, tokens, snapshot, catalog);
      return result;
    } catch (SQLException e) {
      if (Objects.toString(e.getMessage()).startsWith("IO Error")
          && e.toString().contains(snapshot.storage().locate(""))) {
        snapshot.lake().at(snapshot.version());
        throw new LakeException(
            e.getMessage() + "\nA file of the lake cannot be read. Run `urnalake verify`.", e);
      }
      throw e;
    }
  }

  /** Every row of a small result. */
  public List<List<@Nullable Object>> rows(String sql) throws IOException, SQLException {
    try (Result result = run(sql)) {
      return result.all();
    }
  }

  /** The query for records from Java, in their order. */
  public <R> String queryOf(RecordTable<R> table, List<R> records) throws SQLException {
    return "FROM " + scans.load(table, records);
  }

  /** The files that a statement would read, without running it. */
  public List<Scan> estimate(String sql) throws IOException, SQLException {
    return catalog == null ? List.of() : catalog.using(sql, () -> scans.estimate(sql));
  }

  /** Refuses a file for results that lies in the lake's folder. */
  public void checkDestination(Path file) throws IOException {
    if (snapshot != null) {
      Guard.refuseInLake(snapshot.storage(), file.toAbsolutePath().toString());
    }
  }

  private static boolean listsViews(List<Token> tokens) {
    return tokens.stream()
            .anyMatch(
                token ->
                    token.is("information_schema", "duckdb_views", "duckdb_columns", "show_tables"))
        || (tokens.size() > 1 && tokens.get(0).is("show") && tokens.get(1).is("tables", "all"));
  }

  private void refuseIfCostly(List<Scan> needs) {
    long bytes = needs.stream().mapToLong(scan -> scan.needed().size()).sum();
    if (bytes > settings.maxScan()) {
      Scan largest = Collections.max(needs, comparingLong(scan -> scan.needed().size()));
      String advice =
          largest.pruningColumns().isEmpty()
              ? "Raise it"
              : "Filter "
                  + largest.whole().name()
                  + " on "
                  + String.join(", ", largest.pruningColumns())
                  + ", or raise the limit";
      throw new LakeException(
          "The query would read %s, and --max-scan is %s. %s."
              .formatted(Bytes.format(bytes), Bytes.format(settings.maxScan()), advice));
    }
  }

  /** Saves a view that a statement has created, or deletes one that it has dropped. */
  private static void keepView(String sql, List<Token> tokens, Snapshot snapshot, Catalog catalog)
      throws IOException {
    Guard.Target target = Guard.Target.of(tokens).orElse(null);
    if (target == null || !target.view() || target.temporary()) {
      return;
    }
    SavedViews saved = new SavedViews(snapshot.storage());
    String name = target.name().text();
    boolean onlyIfNew = tokens.stream().limit(4).anyMatch(token -> token.is("if"));
    if (target.verb().equals("create") && !(onlyIfNew && saved.definition(name).isPresent())) {
      saved.save(name, sql.substring(target.name().end()));
    } else if (target.verb().equals("drop")) {
      saved.delete(name);
    }
    catalog.forget(name);
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }
}
