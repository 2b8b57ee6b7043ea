package org.urnalake.ops.cli;

import java.io.IOException;
import org.urnalake.ingest.load.Rebuild;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.ops.console.Meter;
import picocli.CommandLine.Command;

@Command(
    name = "rebuild",
    description =
        "Derives the tables again from the stored logs, under this release's rules, as a new"
            + " version.")
final class RebuildCommand extends BaseCommand {
  @Override
  int run() throws IOException {
    try (LakeWriter writer = writer();
        Meter meter = Meter.ofSections(streams, "Rebuilding")) {
      IngestCommand.summarize(
          streams, "Counted", new Rebuild(workers(), meter).run(writer), meter.elapsed());
      streams.say("The lake is at version " + writer.snapshot().version() + ".");
    }
    return Cli.DONE;
  }
}
