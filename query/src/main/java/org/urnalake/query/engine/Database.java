package org.urnalake.query.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Column;

/**
 * An in-memory DuckDB with a private scratch folder. It never touches the network unasked. Only
 * {@link #cancel} and {@link #progress} may be called from other threads.
 */
public final class Database implements AutoCloseable {
  private final Path scratch;

  /** Removes the scratch folder if the process is stopped, as by Ctrl-C. */
  private final Thread atExit = new Thread(this::removeScratch);

  private final DuckDBConnection connection;
  private volatile @Nullable DuckDBPreparedStatement running;
  private int scratchFiles;

  public Database(Resources resources) throws IOException, SQLException {
    scratch = Files.createTempDirectory("urnalake-");
    Runtime.getRuntime().addShutdownHook(atExit);
    Properties settings = new Properties();
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("threads", Integer.toString(resources.threads()));
    settings.setProperty("temp_directory", scratch.resolve("spill").toString());
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    if (resources.memory() != null) {
      settings.setProperty("memory_limit", resources.memory() + "B");
    }
    connection =
        (DuckDBConnection) requireNonNull(new DuckDBDriver().connect("jdbc:duckdb:", settings));
  }

  /** A free name in the scratch folder, which goes when the database closes. */
  public Path scratchFile(String suffix) {
    return scratch.resolve(++scratchFiles + suffix);
  }

  public Connection connection() {
    return connection;
  }

  /** Starts a statement. Its rows stream, so close it before starting another. */
  public Result run(String sql) throws SQLException {
    DuckDBPreparedStatement statement = (DuckDBPreparedStatement) connection.prepareStatement(sql);
    running = statement;
    try {
      return new Result(statement, statement.execute() ? statement.getResultSet() : null);
    } catch (SQLException e) {
      statement.close();
      throw e;
    }
  }

  public void execute(String sql) throws SQLException {
    run(sql).close();
  }

  /** Every row of a small result. */
  public List<List<@Nullable Object>> rows(String sql) throws SQLException {
    try (Result result = run(sql)) {
      return result.all();
    }
  }

  public long number(String sql) throws SQLException {
    return ((Number) requireNonNull(rows(sql).get(0).get(0))).longValue();
  }

  /** Puts rows from Java in a new table. */
  public void load(String table, List<Column> columns, List<List<@Nullable Object>> rows)
      throws SQLException {
    execute("CREATE OR REPLACE TABLE " + table + " AS " + Sql.empty(columns));
    for (int from = 0; from < rows.size(); from += 1000) {
      execute(
          rows.subList(from, Math.min(from + 1000, rows.size())).stream()
              .map(row -> row.stream().map(Sql::literal).collect(joining(", ", "(", ")")))
              .collect(joining(", ", "INSERT INTO " + table + " VALUES ", "")));
    }
  }

  /** Stops the running statement, if there is one. */
  public void cancel() {
    DuckDBPreparedStatement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException ignored) {
      // It has ended by itself.
    }
  }

  /** How far the running statement is, from 0 to 100; negative if that is unknown. */
  public double progress() {
    DuckDBPreparedStatement statement = running;
    try {
      return statement == null
          ? -1
          : Optional.ofNullable(statement.getQueryProgress())
              .map(done -> done.getPercentage())
              .orElse(-1.0);
    } catch (SQLException ended) {
      return -1;
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
    removeScratch();
    Runtime.getRuntime().removeShutdownHook(atExit);
  }

  private void removeScratch() {
    try (Stream<Path> files = Files.walk(scratch)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException ignored) {
      // It is in the system's temporary folder, which is emptied in time.
    }
  }
}
