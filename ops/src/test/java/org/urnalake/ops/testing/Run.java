package org.urnalake.ops.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.urnalake.ops.cli.Cli;
import org.urnalake.ops.cli.Main;
import org.urnalake.ops.console.Streams;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false, 0, false);
    int status = Cli.run(streams, Stream.of(args).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command on a lake, which must succeed. */
  public static Run on(Path lake, Object... args) {
    Run run = attempt(lake, args);
    assertThat(run.status).as(run.err).isZero();
    return run;
  }

  public static Run attempt(Path lake, Object... args) {
    return of(Stream.concat(Stream.of(args), Stream.of("--lake", lake)).toArray());
  }

  /** A query's rows as CSV, with no header. */
  public static List<String> rows(Path lake, String sql) {
    return on(lake, "sql", sql, "--format", "csv").out.lines().skip(1).toList();
  }

  /** Starts the command line as a process of its own. */
  public static Process spawn(Path lake, Object... args) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Stream.concat(Stream.of(args), Stream.of("--lake", lake))
        .map(Object::toString)
        .forEach(command::add);
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }
}
