package org.urnalake.ops.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.console.Destination;
import org.urnalake.ops.console.Format;
import org.urnalake.ops.console.Streams;
import org.urnalake.query.engine.Result;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Session;
import picocli.CommandLine.Option;

/** Where rows go, and in what form. */
final class Output {
  @Option(
      names = "--format",
      paramLabel = "table|csv|json|parquet",
      order = 70,
      description = "Default: by the name of --out, else table.")
  @Nullable Format chosen;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 71,
      description = "Write the rows to a file.")
  @Nullable Path file;

  Format format() {
    String name = String.valueOf(file).toUpperCase(Locale.ROOT);
    return chosen != null
        ? chosen
        : Stream.of(Format.values())
            .filter(format -> name.endsWith("." + format))
            .findFirst()
            .orElse(Format.TABLE);
  }

  /** Whether the rows go to stdout as a table, which other text can stand beside. */
  boolean isForPeople() {
    return file == null && format() == Format.TABLE;
  }

  void print(Streams streams, Session session, String sql) throws IOException, SQLException {
    if (file == null) {
      if (format() == Format.PARQUET && streams.width() > 0) {
        throw new LakeException("Parquet is not for a terminal. Name a file with --out.");
      }
      write(session, sql, streams.out(), streams.width());
      return;
    }
    session.checkDestination(file);
    Destination.write(
        file,
        target -> {
          try (OutputStream out = Files.newOutputStream(target)) {
            write(session, sql, out, 0);
          }
        });
  }

  <R extends Record> void print(Streams streams, Session session, Class<R> type, List<R> rows)
      throws IOException, SQLException {
    print(streams, session, session.queryOf(RecordTable.of(type, "", ""), rows));
  }

  private void write(Session session, String sql, OutputStream out, int width)
      throws IOException, SQLException {
    if (format() == Format.PARQUET) {
      Path parquet = session.database().scratchFile(".parquet");
      session
          .run(
              "COPY (FROM ("
                  + sql
                  + "\n)) TO "
                  + Sql.literal(parquet)
                  + " (FORMAT parquet, COMPRESSION zstd)")
          .close();
      Files.copy(parquet, out);
      return;
    }
    try (Result result = session.run(sql)) {
      format().print(result, out, width);
    }
  }
}
