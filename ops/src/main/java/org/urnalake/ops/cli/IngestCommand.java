package org.urnalake.ops.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.urnalake.ingest.load.Ingest;
import org.urnalake.ingest.load.Totals;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Streams;
import org.urnalake.ops.console.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "ingest",
    description = "Loads state zips, packages, tallies, unpacked logs, or folders of any of them.")
final class IngestCommand extends BaseCommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files or folders. They are only read.")
  List<Path> paths = List.of();

  @Override
  int run() throws IOException {
    return ingest(this, lake(), paths);
  }

  static int ingest(BaseCommand command, Lake lake, List<Path> paths) throws IOException {
    Streams streams = command.streams;
    try (Meter meter = new Meter(streams, "Ingesting", Bytes::format)) {
      Ingest.Result result = new Ingest(paths, command.workers(), meter).into(lake);
      summarize(streams, "Loaded", result.totals(), meter.elapsed());
      streams.say(
          (result.versionsMade() == 0 ? "Nothing new: the lake " : "The lake ")
              + lake.storage().locate("")
              + " is at version "
              + result.version()
              + ".");
      return result.rejections().isEmpty() ? Cli.DONE : Cli.SOME_REJECTED;
    }
  }

  static void summarize(Streams streams, String verb, Totals totals, Duration time) {
    if (totals.get(Totals.Of.SECTIONS) + totals.get(Totals.Of.LOGS) > 0) {
      streams.say(
          "%s %s (%s of text) and %s for %s in %s: %s, %s."
              .formatted(
                  verb,
                  Words.count(totals.get(Totals.Of.LOGS), "log"),
                  Bytes.format(totals.get(Totals.Of.LOG_BYTES)),
                  Words.count(totals.get(Totals.Of.TALLIES), "tally file"),
                  Words.count(totals.get(Totals.Of.SECTIONS), "section"),
                  Words.duration(time),
                  Words.count(totals.get(Totals.Of.EVENTS), "event"),
                  Words.count(totals.get(Totals.Of.VOTES), "vote")));
    }
    for (Totals.Of what : Totals.Of.values()) {
      long count = totals.get(what);
      String line =
          switch (what) {
            case COPIED_LINES ->
                "Stored once: " + Words.count(count, "line") + " that the section already had.";
            case UNREADABLE_LINES ->
                "Kept in extra_lines: " + Words.count(count, "damaged or cut-off line") + ".";
            case OTHER_SECTION_LINES ->
                "Kept in extra_lines: " + Words.count(count, "line") + " of another section.";
            case ALREADY_LOADED ->
                "Skipped " + Words.count(count, "file") + " already in the lake.";
            case REHEARSALS -> "Skipped " + Words.count(count, "simulated or training file") + ".";
            case EMPTY_PACKAGES -> "Skipped " + Words.count(count, "empty package") + ".";
            case IGNORED ->
                "Ignored "
                    + Words.count(count, "file")
                    + " that no log or tally is named or shaped like.";
            case REJECTED ->
                "Rejected " + Words.count(count, "file") + ", named above and in the logs table.";
            default -> "";
          };
      if (count > 0 && !line.isEmpty()) {
        streams.say(line);
      }
    }
  }
}
