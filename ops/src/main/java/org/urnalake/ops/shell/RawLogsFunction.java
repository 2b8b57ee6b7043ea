package org.urnalake.ops.shell;

import java.sql.SQLException;
import org.urnalake.ingest.source.RawLogs;
import org.urnalake.query.engine.TableFunction;
import org.urnalake.query.session.Session;

/** Gives SQL the parser of {@code ingest}, as {@code raw_logs('path or glob')}. */
public final class RawLogsFunction {
  private RawLogsFunction() {}

  public static void register(Session session) throws SQLException {
    TableFunction.register(session.database(), "raw_logs", RawLogs.COLUMNS, RawLogs::new);
  }
}
