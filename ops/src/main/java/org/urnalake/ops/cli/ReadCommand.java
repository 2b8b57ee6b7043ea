package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.query.reader.TableReader;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;
import picocli.CommandLine.Option;

/** A command that reads one version of the lake. */
abstract class ReadCommand extends BaseCommand {
  @Option(
      names = "--as-of",
      paramLabel = "VERSION|TIME|PIN",
      order = 80,
      description = "Read an earlier version. Default: the newest.")
  @Nullable String asOf;

  @Option(
      names = "--reader",
      paramLabel = "auto|extension|kernel",
      order = 81,
      description =
          "How DuckDB reads the tables. auto uses its delta extension if that is installed.")
  TableReader.Choice reader = TableReader.Choice.AUTO;

  @Option(
      names = "--extension-repository",
      paramLabel = "URL|DIR",
      order = 82,
      description = "Where --reader extension installs from. Default: DuckDB's own.")
  @Nullable String repository;

  /** Work with a session. */
  interface Queries {
    void run(Session session) throws IOException, SQLException;
  }

  Snapshot snapshot() throws IOException {
    return asOf == null ? lake().latest() : lake().asOf(asOf);
  }

  Settings settings() {
    return new Settings(resources(), reader, repository, Long.MAX_VALUE);
  }

  int query(Queries queries) throws IOException, SQLException {
    return query(snapshot(), queries);
  }

  int query(@Nullable Snapshot snapshot, Queries queries) throws IOException, SQLException {
    try (Session session = new Session(snapshot, settings())) {
      queries.run(session);
      if (debug) {
        streams.say("Reader: " + session.readerName());
      }
    }
    return Cli.DONE;
  }
}
