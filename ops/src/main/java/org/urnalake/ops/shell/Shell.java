package org.urnalake.ops.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.ops.console.Failures;
import org.urnalake.ops.console.Format;
import org.urnalake.ops.console.Streams;
import org.urnalake.ops.console.Words;
import org.urnalake.query.engine.Result;
import org.urnalake.query.engine.Token;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

/** Reads statements from a terminal and prints their rows. Ctrl-C stops only the statement. */
public final class Shell {
  private static final String HELP =
      """
      .tables          List the tables and views
      .schema NAME     List a table's columns, with their meanings
      .as-of [WHEN]    Read a version, pin or time; with nothing, the newest version
      .format FORMAT   Print rows as table, csv or json
      .quit            Leave; so does Ctrl-D
      A statement ends with a semicolon. Tab completes, and Ctrl-C cancels.\
      """;

  private final Lake lake;
  private final Settings settings;
  private final Streams streams;
  private Format format;
  private volatile @Nullable Session session;
  private volatile boolean cancelled;

  public Shell(Lake lake, Settings settings, Format format, Streams streams) {
    this.lake = lake;
    this.settings = settings;
    this.format = format == Format.PARQUET ? Format.TABLE : format;
    this.streams = streams;
  }

  public void run(@Nullable Snapshot snapshot) throws IOException, SQLException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
      open(snapshot);
      streams.say("Type .help for help.");
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new StatementParser())
              .completer(new NameCompleter(this::session))
              .variable(
                  LineReader.HISTORY_FILE,
                  Path.of(System.getProperty("user.home"), ".urnalake_history"))
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.CASE_INSENSITIVE, true)
              .build();
      terminal.handle(Terminal.Signal.INT, signal -> cancel());
      for (String input; (input = read(reader)) != null && !input.matches("\\.(quit|exit|q)"); ) {
        cancelled = false;
        try {
          answer(input, terminal.getColumns());
        } catch (IOException | SQLException | RuntimeException e) {
          streams.say(cancelled ? "Cancelled." : Failures.describe(e));
        }
      }
    } finally {
      if (session != null) {
        session().close();
      }
    }
  }

  private @Nullable String read(LineReader reader) {
    try {
      return reader
          .readLine(
              session().snapshot().map(version -> "v" + version.version()).orElse("no lake") + "> ")
          .strip();
    } catch (UserInterruptException e) {
      return "";
    } catch (EndOfFileException e) {
      return null;
    }
  }

  private Session session() {
    return requireNonNull(session);
  }

  private void cancel() {
    cancelled = true;
    session().database().cancel();
  }

  private void open(@Nullable Snapshot snapshot) throws IOException, SQLException {
    Session opened = new Session(snapshot, settings);
    if (session != null) {
      session().close();
    }
    session = opened;
    RawLogsFunction.register(opened);
    opened.database().execute("SET enable_progress_bar = true");
    opened.database().execute("SET enable_progress_bar_print = false");
    streams.say(
        (snapshot == null ? "No lake is in " : "Version " + snapshot.version() + " of ")
            + lake.storage().locate("")
            + ". Reader: "
            + opened.readerName()
            + ".");
  }

  private void answer(String input, int width) throws IOException, SQLException {
    if (!input.startsWith(".")) {
      for (String statement : Token.statements(input)) {
        long start = System.nanoTime();
        long rows = print(statement, width);
        streams.say(
            String.format(
                Locale.ROOT,
                "%s in %.3f s",
                Words.count(rows, "row"),
                (System.nanoTime() - start) / 1e9));
      }
      return;
    }
    String[] words = input.replaceFirst(";$", "").split("\\s+", 2);
    String argument = words.length > 1 ? words[1].replaceAll("^['\"]|['\"]$", "") : "";
    switch (words[0]) {
      case ".tables" -> print(new Schema(session()).tables(), width);
      case ".schema" -> print(new Schema(session()).columns(argument), width);
      case ".as-of" ->
          open(
              argument.isEmpty() || argument.equals("latest")
                  ? lake.latest()
                  : lake.asOf(argument));
      case ".format" ->
          format =
              argument.equals("csv")
                  ? Format.CSV
                  : argument.equals("json") ? Format.JSON : Format.TABLE;
      default -> streams.say(HELP);
    }
  }

  private long print(String statement, int width) throws IOException, SQLException {
    OutputStream out =
        new FilterOutputStream(streams.out()) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (cancelled) {
              throw new InterruptedIOException();
            }
            streams.out().write(bytes, offset, length);
          }
        };
    try (Result result = start(statement)) {
      return format.print(result, out, width);
    }
  }

  /** Shows progress until the first rows are ready. */
  private Result start(String statement) throws IOException, SQLException {
    long start = System.nanoTime();
    Timer timer = new Timer(true);
    AtomicBoolean running = new AtomicBoolean(true);
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            double percent = session().database().progress();
            synchronized (running) {
              if (running.get()) {
                streams
                    .err()
                    .print(
                        "\r\033[K"
                            + (percent > 0 ? (int) percent + "%, " : "Running, ")
                            + Words.duration(Duration.ofNanos(System.nanoTime() - start)));
              }
            }
          }
        },
        500,
        200);
    try {
      return session().run(statement);
    } finally {
      timer.cancel();
      synchronized (running) {
        running.set(false);
        streams.err().print("\r\033[K");
      }
    }
  }
}
