package org.urnalake.ops.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.query.cube.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "cube",
    description = "Prints votes, times and identification, rolled up to one level.")
final class CubeCommand extends ReadCommand {
  @Option(
      names = "--by",
      paramLabel = "LEVEL",
      order = 1,
      description =
          "all, country, uf, municipality, zone, municipality_zone or section. Default: uf, or as"
              + " fine as the filters.")
  @Nullable Level by;

  @Mixin Filters filters = new Filters();
  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    Map<String, Object> given = filters.given();
    Level level = Level.finestOf(requireNonNullElse(by, Level.UF), given.keySet());
    if (by != null && level != by) {
      streams.say(
          "Rows by " + by.label() + " span those filters, so these are by " + level.label() + ".");
    }
    return query(session -> output.print(streams, session, level.query(given)));
  }
}
