package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.upkeep.Sizes;
import org.urnalake.query.session.Room;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "stats",
    description =
        "Shows the size of each table, partition and column, beside that of the logs' text and"
            + " packages.")
final class StatsCommand extends ReadCommand {
  @Parameters(paramLabel = "TABLE", arity = "0..1", description = "Only this table.")
  @Nullable String table;

  @Option(
      names = "--by",
      paramLabel = "table|partition|column",
      order = 1,
      description = "Only this level. Default: all three.")
  Sizes.@Nullable Level by;

  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    Snapshot snapshot = snapshot();
    String only = table == null ? null : snapshot.table(table.toLowerCase(Locale.ROOT)).name();
    List<Sizes.Size> sizes = new ArrayList<>();
    for (Sizes.Level level : by == null ? List.of(Sizes.Level.values()) : List.of(by)) {
      Sizes.of(snapshot, level).stream()
          .filter(size -> only == null || only.equals(size.tableName()))
          .forEach(sizes::add);
    }
    return query(
        snapshot,
        session -> {
          output.print(streams, session, Sizes.Size.class, sizes);
          Room room = Room.of(snapshot, session);
          String summary =
              "The tables take %s. The logs are %s of text%s, and came as %s of files%s."
                  .formatted(
                      Bytes.format(room.tables()),
                      Bytes.format(room.text()),
                      times(room.text(), room),
                      Bytes.format(room.packages()),
                      times(room.packages(), room));
          if (output.isForPeople()) {
            streams.print("\n" + summary);
          } else {
            streams.say(summary);
          }
        });
  }

  private static String times(long bytes, Room room) {
    return String.format(Locale.ROOT, " (%.1fx that)", (double) bytes / room.tables());
  }
}
