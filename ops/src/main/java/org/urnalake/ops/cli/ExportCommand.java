package org.urnalake.ops.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.urnalake.ingest.archive.Export;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description =
        "Writes the original logs again, as DIR/<package>/<nested path>/logd.dat. They hold"
            + " personal data.")
final class ExportCommand extends ReadCommand {
  @Option(
      names = "--to",
      paramLabel = "DIR",
      required = true,
      order = 1,
      description = "The folder. No different file in it is overwritten.")
  Path to = Path.of("");

  @Mixin Filters filters = new Filters();

  @Override
  int run() throws IOException {
    try (Meter meter = Meter.ofSections(streams, "Exporting")) {
      Export.Result result = new Export(to, filters.sections(), workers(), meter).run(snapshot());
      result.failures().forEach(streams::say);
      streams.say(
          "Exported "
              + Words.count(result.logs(), "log")
              + " ("
              + Bytes.format(result.bytes())
              + ") to "
              + to
              + ".");
      return result.failures().isEmpty() ? Cli.DONE : Cli.FAILED;
    }
  }
}
