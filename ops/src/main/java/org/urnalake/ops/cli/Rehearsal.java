package org.urnalake.ops.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ops.console.Streams;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Resources;

/**
 * Runs the usual commands on a tiny simulated lake. The launcher does this once, so that Java can
 * archive the classes that they load and start sooner ever after.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException, SQLException {
    try (Database scratch = new Database(Resources.ALL)) {
      Path zips = scratch.scratchFile("-zips");
      Path lake = scratch.scratchFile("-lake");
      Path out = scratch.scratchFile("-out");
      Streams silent =
          new Streams(
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              new PrintStream(OutputStream.nullOutputStream(), false, UTF_8),
              false,
              0,
              false);
      Consumer<List<Object>> run =
          words ->
              Cli.run(
                  silent,
                  Stream.concat(words.stream(), Stream.of("--lake", lake))
                      .map(Object::toString)
                      .toArray(String[]::new));
      for (int round = 1; round <= 2; round++) {
        new Simulator(1, 2022, List.of("AC"), 4, 5).write(zips, round, 1);
        new Simulator(1, 2026, List.of("AC"), 60, 2).write(zips, round, 1);
        run.accept(List.of("ingest", zips));
      }
      run.accept(List.of("export", "--to", out, "--section", 1));
      run.accept(List.of("ingest", out));
      run.accept(List.of("cube", "--out", out.resolve("cube.csv")));
      run.accept(List.of("import", out.resolve("cube.csv"), "--table", "copy"));
      run.accept(List.of("sql", "FROM votes WHERE uf = 'AC' AND section = 1", "--format", "json"));
      for (String command :
          List.of(
              "cube",
              "history",
              "reconcile",
              "stats",
              "optimize",
              "restore 1",
              "vacuum --retain 0 --force",
              "rebuild",
              "restore 7",
              "rebuild",
              "verify --deep",
              "sql --help")) {
        run.accept(List.copyOf(Arrays.asList(command.split(" "))));
      }
    }
  }
}
