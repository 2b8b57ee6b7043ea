package org.urnalake.ops.cli;

import java.io.IOException;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.upkeep.Restore;
import org.urnalake.ops.console.Meter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "restore",
    description = "Returns every table to an earlier version, as a new version.")
final class RestoreCommand extends BaseCommand {
  @Parameters(paramLabel = "VERSION", description = "A version, time or pin.")
  String reference = "";

  @Option(
      names = "--force",
      order = 1,
      description = "Also undo what other programs have committed to the tables.")
  boolean force;

  @Override
  int run() throws IOException {
    long version = lake().asOf(reference).version();
    try (LakeWriter writer =
        force ? lake().writeOverruling(() -> Meter.waiting(streams)) : writer()) {
      streams.say(
          Restore.run(writer, version)
              .map(made -> "Restored version " + version + " as version " + made.version() + ".")
              .orElse(
                  "The lake, at version "
                      + writer.snapshot().version()
                      + ", already has the tables of version "
                      + version
                      + "."));
    }
    return Cli.DONE;
  }
}
