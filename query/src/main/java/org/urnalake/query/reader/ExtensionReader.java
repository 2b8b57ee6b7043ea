package org.urnalake.query.reader;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;

/** Reads through DuckDB's delta extension, attaching each table at its version. */
final class ExtensionReader implements TableReader {
  private final Database database;

  ExtensionReader(Database database) {
    this.database = database;
  }

  /** Loads the extension if it is installed. */
  static boolean load(Database database) {
    try {
      database.execute("LOAD delta");
      return true;
    } catch (SQLException notInstalled) {
      return false;
    }
  }

  static ExtensionReader install(Database database, @Nullable String repository) {
    try {
      if (!load(database)) {
        database.execute(
            "INSTALL delta" + (repository == null ? "" : " FROM " + Sql.literal(repository)));
        database.execute("LOAD delta");
      }
      return new ExtensionReader(database);
    } catch (SQLException e) {
      throw new LakeException(
          "Cannot install DuckDB's delta extension from %s: %s\nGive a mirror or folder that has it with --extension-repository, or use --reader kernel, which needs no extension."
              .formatted(
                  requireNonNullElse(repository, "DuckDB's repository"),
                  Objects.toString(e.getMessage()).lines().findFirst().orElse("")),
          e);
    }
  }

  @Override
  public String name() {
    return "extension";
  }

  @Override
  public String query(Snapshot snapshot, Table part) throws IOException, SQLException {
    long version = snapshot.state(part.name()).version();
    String alias = Sql.identifier("delta_" + part.name() + "_" + version);
    database.execute(
        "ATTACH IF NOT EXISTS %s AS %s (TYPE delta, VERSION %s, READ_ONLY)"
            .formatted(Sql.literal(snapshot.storage().locate(part.name())), alias, version));
    return "SELECT * FROM " + alias;
  }
}
