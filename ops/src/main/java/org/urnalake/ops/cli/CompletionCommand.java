package org.urnalake.ops.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Prints the completion script for bash and zsh: source <(urnalake completion)")
final class CompletionCommand extends BaseCommand {
  @Override
  int run() throws IOException {
    streams.print(AutoComplete.bash("urnalake", Cli.commandLine(Cli.COMMANDS)));
    return Cli.DONE;
  }
}
