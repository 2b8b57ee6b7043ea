package org.urnalake.ops.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.query.cube.Level;
import org.urnalake.query.reader.TableReader;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "demo",
    description = "Simulates a small election, ingests it into ./demo-lake and prints the cube.")
final class DemoCommand extends BaseCommand {
  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    Path target = requireNonNullElse(folder, Path.of("demo-lake"));
    Lake lake = Lake.at(target);
    Settings settings = new Settings(resources(), TableReader.Choice.AUTO);
    if (lake.exists()) {
      try (Session session = new Session(lake.latest(), settings)) {
        if (!session.rows("FROM sections WHERE NOT coalesce(simulated, false) LIMIT 1").isEmpty()) {
          throw new LakeException(
              target + " holds real data, and the demo's is made up. Give --lake an empty folder.");
        }
      }
    }
    streams.say(
        "Simulating an election. This is SIMULATED data: no place, voter or figure in it is real.");
    try (Session scratch = plainSession()) {
      Path zips = scratch.database().scratchFile("-simulated");
      Simulator.DEMO.write(zips, 1, threads);
      Simulator.DEMO.write(zips, 2, threads);
      IngestCommand.ingest(this, lake, List.of(zips));
    }
    try (Session session = new Session(lake.latest(), settings)) {
      String columns =
          "SELECT election_date, round, uf, votes, sections, booth_p50, total_p50,"
              + " biometric_success_rate, late_votes ";
      output.print(
          streams, session, (output.isForPeople() ? columns : "") + Level.UF.query(Map.of()));
    }
    streams.say(
        "Next, try `cube --by municipality`, `reconcile`, `sql` or `serve`, each with --lake "
            + target
            + ".");
    return Cli.DONE;
  }
}
