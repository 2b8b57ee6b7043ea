package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.query.session.Views;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Lists the sections whose votes or status changed between two versions.")
final class DiffCommand extends ReadCommand {
  @Parameters(index = "0", paramLabel = "V1", description = "A version, time or pin.")
  String before = "";

  @Parameters(
      index = "1",
      paramLabel = "V2",
      arity = "0..1",
      description = "Another. Default: the newest.")
  @Nullable String after;

  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    String sql = Views.diff(lake().asOf(before), after == null ? snapshot() : lake().asOf(after));
    return query(session -> output.print(streams, session, sql));
  }
}
