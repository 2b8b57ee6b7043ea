package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnalake.query.cube.Level;
import org.urnalake.query.engine.Sql;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "reconcile",
    description =
        "Compares the logs' votes with the tallies, and lists each section that does not match.")
final class ReconcileCommand extends ReadCommand {
  @Mixin Filters filters = new Filters();
  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    Map<String, String> chosen = Map.of("chosen", Level.condition(filters.given()));
    return query(
        session -> {
          List<List<@Nullable Object>> totals =
              session.rows(
                  Sql.fill(Sql.resource(ReconcileCommand.class, "reconcile-totals"), chosen));
          for (List<@Nullable Object> election : totals) {
            String summary = String.valueOf(election.get(0));
            if (output.isForPeople()) {
              streams.print(summary + "\n");
            } else {
              streams.say(summary);
            }
          }
          if (totals.isEmpty()) {
            streams.say("The lake has no such section.");
          }
          if (!output.isForPeople()
              || totals.stream().anyMatch(election -> Objects.equals(election.get(1), true))) {
            output.print(
                streams,
                session,
                Sql.fill(Sql.resource(ReconcileCommand.class, "reconcile-sections"), chosen));
          }
        });
  }
}
