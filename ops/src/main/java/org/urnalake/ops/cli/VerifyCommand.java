package org.urnalake.ops.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.archive.Consistency;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.upkeep.Finding;
import org.urnalake.lakehouse.upkeep.Verify;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    description =
        "Checks every data file and commit against its recorded hash, and that the tables agree."
            + " Prints the version's fingerprint.")
final class VerifyCommand extends ReadCommand {
  private static final int FINDINGS_SHOWN = 100;

  @Option(names = "--deep", order = 1, description = "Also rebuild every log, and check its hash.")
  boolean deep;

  @Option(
      names = "--expect",
      paramLabel = "FINGERPRINT",
      order = 2,
      description =
          "Fail unless the lake has, or has grown from, the version with this fingerprint.")
  @Nullable String expected;

  @Override
  int run() throws IOException {
    Verify.Result result = Verify.run(lake(), threads);
    if (!report(result.findings())) {
      return failed();
    }
    Snapshot snapshot =
        asOf != null
            ? snapshot()
            : lake().at(result.entries().get(result.entries().size() - 1).version());
    if (snapshot.has(ElectionTables.LOGS.name())) {
      try (Meter meter = Meter.ofSections(streams, "Rebuilding logs")) {
        if (!report(Consistency.check(snapshot, workers()))
            || (deep && !report(Consistency.checkLogs(snapshot, workers(), meter)))) {
          return failed();
        }
      }
    }
    if (expected != null) {
      String wanted = expected.strip();
      Optional<JournalEntry> match =
          result.entries().stream()
              .filter(
                  entry ->
                      entry.fingerprint().equalsIgnoreCase(wanted)
                          && (asOf == null || entry.version() == snapshot.version()))
              .findFirst();
      if (match.isEmpty()) {
        streams.say(
            "The fingerprint "
                + wanted
                + " is not "
                + (asOf == null ? "that of any version" : "that version's")
                + ". This is another lake, or its history was rewritten or cut short.");
        return Cli.FAILED;
      }
      streams.say("The expected fingerprint is that of version " + match.get().version() + ".");
    }
    streams.say(
        "Sound: %s and %s (%s)%s. The fingerprint of version %s:"
            .formatted(
                Words.count(result.entries().size(), "version"),
                Words.count(result.files(), "data file"),
                Bytes.format(result.bytes()),
                deep ? ", and every log rebuilds to its hash" : "",
                snapshot.version()));
    streams.print(snapshot.entry().fingerprint());
    return Cli.DONE;
  }

  /** Returns whether none is a fault. */
  private boolean report(List<Finding> findings) {
    findings.stream()
        .limit(FINDINGS_SHOWN)
        .forEach(
            finding ->
                streams.say(
                    (finding.fault() ? "Fault: " : "Note: ")
                        + finding.subject()
                        + ": "
                        + finding.text()));
    if (findings.size() > FINDINGS_SHOWN) {
      streams.say("And " + (findings.size() - FINDINGS_SHOWN) + " more.");
    }
    return findings.stream().noneMatch(Finding::fault);
  }

  private int failed() {
    streams.say(
        "The lake is not sound. Put changed or missing files back from a copy of it; `urnalake"
            + " restore VERSION --force` undoes another program's commits.");
    return Cli.FAILED;
  }
}
