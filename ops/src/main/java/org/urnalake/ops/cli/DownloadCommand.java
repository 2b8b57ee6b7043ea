package org.urnalake.ops.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.urnalake.ingest.election.States;
import org.urnalake.ingest.election.TseName;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.console.Failures;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Words;
import org.urnalake.ops.download.Download;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "download",
    description = "Fetches the TSE's state zips, resuming broken transfers.")
final class DownloadCommand extends BaseCommand {
  @Option(
      names = "--year",
      paramLabel = "Y",
      required = true,
      order = 1,
      description = "The election's year.")
  int year;

  @Option(
      names = "--round",
      paramLabel = "R",
      required = true,
      order = 2,
      converter = Values.Round.class,
      description = "1 or 2.")
  int round;

  @Option(
      names = "--uf",
      paramLabel = "UF",
      required = true,
      split = ",",
      order = 3,
      description = "States, ZZ for abroad, or all.")
  List<String> states = new ArrayList<>();

  @Option(
      names = "--to",
      paramLabel = "DIR",
      order = 4,
      description = "The folder. Default: the current one.")
  Path to = Path.of(".");

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      order = 5,
      description = "In place of " + Download.TSE + ".")
  String baseUrl = Download.TSE;

  @Override
  int run() throws IOException, InterruptedException {
    if (!baseUrl.matches("https?://[^\\s/]+\\S*")) {
      throw wrongUsage("--base-url must begin with http:// or https://.");
    }
    int failures = 0;
    for (String uf : chosenStates()) {
      URI uri = Download.address(baseUrl, year, round, uf);
      Path file = to.resolve(TseName.stateZip(year, round, uf));
      try (Meter meter = new Meter(streams, uf, Bytes::format)) {
        boolean fetched =
            new Download(uri, file, meter, streams::say, time -> Thread.sleep(time.toMillis()))
                .run();
        streams.say(
            file
                + (fetched
                    ? ": "
                        + Bytes.format(Files.size(file))
                        + " in "
                        + Words.duration(meter.elapsed())
                        + "."
                    : " is up to date."));
      } catch (LakeException e) {
        streams.say(Failures.describe(e));
        failures++;
      }
    }
    return failures == 0 ? Cli.DONE : Cli.FAILED;
  }

  private List<String> chosenStates() {
    try {
      return states.stream().anyMatch("all"::equalsIgnoreCase)
          ? States.ALL
          : states.stream().map(new Values.State()::convert).distinct().toList();
    } catch (TypeConversionException e) {
      throw wrongUsage("--uf: " + e.getMessage());
    }
  }
}
