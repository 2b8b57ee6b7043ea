package org.urnalake.ops.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.console.Format;
import org.urnalake.ops.console.Words;
import org.urnalake.ops.shell.RawLogsFunction;
import org.urnalake.ops.shell.Shell;
import org.urnalake.query.engine.Token;
import org.urnalake.query.session.Scan;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sql", description = "Runs one query or a script. With neither, opens a shell.")
final class SqlCommand extends ReadCommand {
  @Parameters(
      paramLabel = "QUERY",
      arity = "0..1",
      description = "DuckDB's SQL. v3.votes is votes at version 3.")
  @Nullable String text;

  @Option(
      names = {"-f", "--file"},
      paramLabel = "FILE",
      order = 1,
      description = "A script; - is standard input.")
  @Nullable Path script;

  @Option(
      names = "--dry-run",
      order = 2,
      description = "Print the files and bytes that it would read, and run nothing.")
  boolean dryRun;

  @Option(
      names = "--max-scan",
      paramLabel = "SIZE",
      order = 3,
      converter = Values.Size.class,
      description = "Refuse a statement that would read more.")
  long maxScan = Long.MAX_VALUE;

  @Mixin Output output = new Output();

  private record Cost(
      String tableName, long files, long bytes, long filesInTable, long bytesInTable) {
    static Cost of(Scan scan) {
      return new Cost(
          scan.whole().name(),
          scan.needed().files().size(),
          scan.needed().size(),
          scan.whole().files().size(),
          scan.whole().size());
    }
  }

  @Override
  Settings settings() {
    return new Settings(resources(), reader, repository, maxScan);
  }

  @Override
  int run() throws IOException, SQLException {
    if (text != null && script != null) {
      throw wrongUsage("Give a query or -f FILE, not both.");
    }
    Snapshot snapshot = asOf != null || lake().exists() ? snapshot() : null;
    if (text == null && script == null && streams.typed() && streams.width() > 0) {
      new Shell(lake(), settings(), output.format(), streams).run(snapshot);
      return Cli.DONE;
    }
    List<String> statements = Token.statements(text != null ? text : read());
    return query(
        snapshot,
        session -> {
          RawLogsFunction.register(session);
          try {
            runAll(session, statements);
          } catch (SQLException e) {
            if (snapshot == null && Objects.toString(e.getMessage()).contains("Table with name")) {
              throw lake().missing();
            }
            throw e;
          }
        });
  }

  private void runAll(Session session, List<String> statements) throws IOException, SQLException {
    if (dryRun) {
      List<Cost> costs = new ArrayList<>();
      for (String statement : statements) {
        session.estimate(statement).stream().map(Cost::of).forEach(costs::add);
      }
      output.print(streams, session, Cost.class, costs);
      streams.say(
          "It would read "
              + Words.count(costs.stream().mapToLong(Cost::files).sum(), "file")
              + ", at most "
              + Bytes.format(costs.stream().mapToLong(Cost::bytes).sum())
              + ".");
      return;
    }
    boolean printEach =
        output.file == null && (output.format() == Format.TABLE || output.format() == Format.CSV);
    for (int i = 0; i < statements.size(); i++) {
      if (printEach || i + 1 == statements.size()) {
        output.print(streams, session, statements.get(i));
      } else {
        session.run(statements.get(i)).close();
      }
    }
  }

  private String read() throws IOException {
    byte[] bytes =
        script == null || script.toString().equals("-")
            ? streams.in().readAllBytes()
            : Files.readAllBytes(script);
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new LakeException(
          requireNonNullElse(script, "The script") + " is not UTF-8 text. Save it as UTF-8.", e);
    }
  }
}
