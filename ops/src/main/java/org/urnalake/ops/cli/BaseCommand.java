package org.urnalake.ops.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.ops.console.Failures;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Streams;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.reader.TableReader;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that every command takes, and its handling of failure. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BaseCommand implements Callable<Integer> {
  /** What a worker that reads or writes row groups may hold. */
  private static final long MEMORY_PER_WORKER = 400_000_000;

  @CommandLine.Spec CommandLine.Model.@Nullable CommandSpec spec;

  @Option(
      names = "--lake",
      paramLabel = "DIR",
      order = 90,
      description = "The lake's folder. Default: URNALAKE_DIR, else ./lake.")
  @Nullable Path folder;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 91,
      converter = Values.Positive.class,
      description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      order = 92,
      converter = Values.Size.class,
      description = "Such as 2GB. Queries spill to disk beyond it; loads use fewer threads.")
  @Nullable Long memory;

  @Option(names = "--debug", order = 93, description = "Print stack traces, and which reader ran.")
  boolean debug;

  @Option(
      names = {"-h", "--help"},
      order = 94,
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  Streams streams = Streams.standard();

  /** Returns the exit status. */
  abstract int run() throws IOException, SQLException, InterruptedException;

  @Override
  public final Integer call() {
    try {
      return run();
    } catch (ParameterException e) {
      throw e;
    } catch (IOException
        | SQLException
        | InterruptedException
        | RuntimeException
        | OutOfMemoryError
        | LinkageError e) {
      if (Failures.isBrokenPipe(e)) {
        return Cli.DONE;
      }
      streams.say(Failures.describe(e));
      if (debug) {
        e.printStackTrace(streams.err());
      }
      return Cli.FAILED;
    }
  }

  Lake lake() {
    String fromEnvironment = requireNonNullElse(System.getenv("URNALAKE_DIR"), "");
    return Lake.at(
        folder != null ? folder : Path.of(fromEnvironment.isEmpty() ? "lake" : fromEnvironment));
  }

  /** The lake, for work that would otherwise leave a lock in a folder that has none. */
  Lake existingLake() throws IOException {
    Lake lake = lake();
    if (!lake.exists()) {
      throw lake.missing();
    }
    return lake;
  }

  LakeWriter writer() throws IOException {
    return existingLake().write(() -> Meter.waiting(streams));
  }

  /** As many threads as the memory has room for. */
  int workers() {
    long room =
        Math.min(requireNonNullElse(memory, Long.MAX_VALUE), Runtime.getRuntime().maxMemory());
    return (int) Math.max(1, Math.min(threads, room / MEMORY_PER_WORKER));
  }

  Resources resources() {
    return new Resources(threads, memory);
  }

  /** A session for printing rows that Java has made. */
  Session plainSession() throws IOException, SQLException {
    return new Session(null, new Settings(resources(), TableReader.Choice.KERNEL));
  }

  ParameterException wrongUsage(String message) {
    return new ParameterException(requireNonNull(spec).commandLine(), message);
  }
}
