package org.urnalake.query.session;

import org.jspecify.annotations.Nullable;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.reader.TableReader;

/**
 * How a session runs.
 *
 * @param extensionRepository where to install DuckDB's delta extension from, if not from DuckDB
 * @param maxScan the most bytes of data files that one statement may read
 */
public record Settings(
    Resources resources,
    TableReader.Choice reader,
    @Nullable String extensionRepository,
    long maxScan) {
  public static final Settings DEFAULT = new Settings(Resources.ALL, TableReader.Choice.AUTO);

  /** With DuckDB's own repository, and no limit on what a statement reads. */
  public Settings(Resources resources, TableReader.Choice reader) {
    this(resources, reader, null, Long.MAX_VALUE);
  }
}
