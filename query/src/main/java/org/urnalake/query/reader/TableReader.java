package org.urnalake.query.reader;

import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;

/** Gives DuckDB one table of a lake version. */
public interface TableReader {
  /** Which reader to use. */
  enum Choice {
    /** The extension if it is installed and agrees with the log. Never touches the network. */
    AUTO,
    /** The extension, installed first if need be. */
    EXTENSION,
    KERNEL
  }

  /** For people: which reader this is. */
  String name();

  /**
   * A query with the table's columns in order. It has the rows of {@code part}, which holds some of
   * the table's files, and may have those of the others too.
   */
  String query(Snapshot snapshot, Table part) throws IOException, SQLException;

  /** Opens a reader; {@code repository} is where to install the extension from, if not DuckDB's. */
  static TableReader open(Database database, Choice choice, @Nullable String repository) {
    if (choice == Choice.KERNEL || (choice == Choice.AUTO && !ExtensionReader.load(database))) {
      return new KernelReader();
    }
    return choice == Choice.AUTO
        ? new CheckedReader(database, new ExtensionReader(database))
        : ExtensionReader.install(database, repository);
  }
}
