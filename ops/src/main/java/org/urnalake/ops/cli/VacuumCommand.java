package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import org.urnalake.ingest.archive.OnlyCopies;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.upkeep.Vacuum;
import org.urnalake.ops.console.Meter;
import org.urnalake.ops.console.Words;
import org.urnalake.query.session.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "vacuum",
    description =
        "Deletes the files that no retained or pinned version needs, and what crashed runs left.")
final class VacuumCommand extends BaseCommand {
  @Option(
      names = "--retain",
      paramLabel = "PERIOD",
      order = 1,
      converter = Values.Period.class,
      description = "Keep the versions that were the newest within it, such as 30d. Default: 7d.")
  Duration retain = Vacuum.DEFAULT_RETENTION;

  @Option(
      names = "--force",
      order = 2,
      description = "Allow less than 7 days, and deleting the only copy of a log.")
  boolean force;

  @Option(names = "--dry-run", order = 3, description = "List the files, and delete nothing.")
  boolean dryRun;

  @Mixin Output output = new Output();

  private record Doomed(String path, long bytes) {}

  @Override
  int run() throws IOException, SQLException {
    Vacuum vacuum = new Vacuum(retain, force, new OnlyCopies());
    Vacuum.Plan plan;
    if (dryRun) {
      plan = vacuum.plan(existingLake(), () -> Meter.waiting(streams));
    } else {
      try (LakeWriter writer = writer()) {
        plan = vacuum.run(writer);
      }
    }
    if ((dryRun && !plan.files().isEmpty()) || !output.isForPeople()) {
      try (Session session = plainSession()) {
        output.print(
            streams,
            session,
            Doomed.class,
            plan.files().stream().map(file -> new Doomed(file.path(), file.size())).toList());
      }
    }
    String files = Words.count(plan.files().size(), "file") + ", " + Bytes.format(plan.bytes());
    streams.say(
        plan.files().isEmpty()
            ? "Nothing to delete."
            : (dryRun ? "It would delete " : "Deleted ") + files + ".");
    if (!plan.unreadable().isEmpty()) {
      streams.say(
          "Versions that "
              + (dryRun ? "would become" : "are now")
              + " unreadable: "
              + Words.versions(plan.unreadable())
              + ".");
    }
    if (!plan.spared().isEmpty()) {
      streams.say(
          "Versions kept because they hold the only copy of a log or tally: "
              + Words.versions(plan.spared())
              + ". --force deletes them too.");
    }
    return Cli.DONE;
  }
}
