package org.urnalake.ops.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.ops.console.Destination;
import org.urnalake.ops.page.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description =
        "Writes the page as one HTML file that works offline: the country down to municipalities,"
            + " or one state down to sections.")
final class ReportCommand extends ReadCommand {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      order = 1,
      description = "The file to write.")
  Path file = Path.of("");

  @Option(
      names = "--uf",
      paramLabel = "UF",
      order = 2,
      converter = Values.State.class,
      description = "One state, down to sections.")
  @Nullable String uf;

  @Override
  int run() throws IOException, SQLException {
    return query(
        session -> {
          session.checkDestination(file);
          Destination.write(file, target -> Page.writeReport(session, uf, target));
          streams.say("Wrote " + file + " (" + Bytes.format(Files.size(file)) + ").");
        });
  }
}
