package org.urnalake.ops.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.List;
import org.urnalake.ops.console.Streams;
import picocli.CommandLine;

/** Finds the command, runs it, and turns its outcome into a message and an exit status. */
public final class Cli {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_USAGE = 2;
  static final int SOME_REJECTED = 3;

  static final List<Class<? extends BaseCommand>> COMMANDS =
      List.of(
          DemoCommand.class,
          DownloadCommand.class,
          IngestCommand.class,
          ImportCommand.class,
          CubeCommand.class,
          SqlCommand.class,
          ReconcileCommand.class,
          ServeCommand.class,
          ReportCommand.class,
          HistoryCommand.class,
          DiffCommand.class,
          PinCommand.class,
          VerifyCommand.class,
          ExportCommand.class,
          OptimizeCommand.class,
          VacuumCommand.class,
          RestoreCommand.class,
          RebuildCommand.class,
          StatsCommand.class,
          CompletionCommand.class);

  private Cli() {}

  public static int run(Streams streams, String... args) {
    if (args[0].equals("help") && args.length == 2) {
      return run(streams, args[1], "--help");
    }
    List<Class<? extends BaseCommand>> named =
        COMMANDS.stream()
            .filter(command -> command.getSimpleName().equalsIgnoreCase(args[0] + "Command"))
            .toList();
    CommandLine line = commandLine(named.isEmpty() ? COMMANDS : named);
    line.setOut(new PrintWriter(streams.out(), true, UTF_8));
    line.setErr(new PrintWriter(streams.err(), true, UTF_8));
    line.getSubcommands()
        .values()
        .forEach(command -> command.<BaseCommand>getCommand().streams = streams);
    return line.execute(args);
  }

  /** Reading every command's options takes time, so a run gives only the one that it needs. */
  static CommandLine commandLine(List<Class<? extends BaseCommand>> commands) {
    CommandLine.Model.CommandSpec root =
        CommandLine.Model.CommandSpec.create()
            .name("urnalake")
            .version(
                "urnalake "
                    + requireNonNullElse(
                        Cli.class.getPackage().getImplementationVersion(), "(unpackaged)"))
            .mixinStandardHelpOptions(true);
    CommandLine line = new CommandLine(root);
    commands.forEach(line::addSubcommand);
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (error, args) -> {
              CommandLine command = error.getCommandLine();
              command.getErr().println(error.getMessage());
              CommandLine.UnmatchedArgumentException.printSuggestions(error, command.getErr());
              command
                  .getErr()
                  .println(
                      (command.getParent() == null ? "Options come after the command. " : "")
                          + "See `"
                          + command.getCommandSpec().qualifiedName()
                          + " --help`.");
              return WRONG_USAGE;
            });
  }
}
