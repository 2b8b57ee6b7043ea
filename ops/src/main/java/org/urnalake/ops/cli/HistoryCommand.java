package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.upkeep.History;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    description = "Lists the lake's versions, or one table's commits, newest first.")
final class HistoryCommand extends ReadCommand {
  @Parameters(
      paramLabel = "TABLE",
      arity = "0..1",
      description = "A table, for its own Delta versions.")
  @Nullable String table;

  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    Snapshot snapshot = snapshot();
    return query(
        snapshot,
        session -> {
          String hidden =
              !output.isForPeople()
                  ? ""
                  : table == null ? "parameters, metrics, fingerprint" : "table_name, metrics";
          String rows =
              table == null
                  ? "FROM history"
                  : session.queryOf(
                      History.COMMITS, History.commits(snapshot, table.toLowerCase(Locale.ROOT)));
          output.print(
              streams,
              session,
              (hidden.isEmpty() ? "" : "SELECT * EXCLUDE (" + hidden + ") ") + rows);
        });
  }
}
