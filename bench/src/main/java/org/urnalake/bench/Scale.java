package org.urnalake.bench;

import static org.urnalake.bench.Stopwatch.ratio;
import static org.urnalake.bench.Stopwatch.urnalake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.urnalake.ingest.count.Vote;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LineRef;
import org.urnalake.ingest.tables.VoteRow;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.ops.page.Server;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.session.Settings;

/** Runs at the size of a national election, one dimension at a time. */
record Scale(Stopwatch watch) {
  private static final int THREADS = Resources.ALL.threads();
  private static final int VOTES_PER_SECTION = 250;

  void growth(int sections) throws Exception {
    double[] seconds = new double[2];
    for (int step = 0; step < 2; step++) {
      int count = step == 0 ? sections : 10 * sections;
      seconds[step] =
          watch
              .once(
                  "ingest, " + count + " sections",
                  urnalake(
                      watch.folder().resolve("lake-" + count), "ingest", watch.simulate(count)))
              .seconds();
    }
    ratio("the time, for ten times the sections", seconds[1] / seconds[0]);
  }

  void sections(int count) throws Exception {
    Path lake = watch.folder().resolve("lake");
    int each = count / States.ALL.size();
    Simulator simulator = new Simulator(1, 2026, States.ALL, each, 1);
    simulator.write(watch.folder().resolve("zips"), 1, THREADS);
    watch.once(
        "ingest, " + each * States.ALL.size() + " tiny sections with tallies",
        urnalake(lake, "ingest", watch.folder().resolve("zips")));
    System.out.println(
        "The lake has "
            + Lake.at(lake).latest().version()
            + " versions, and takes "
            + Bytes.format(Stopwatch.size(lake)));
    watch.once("cube", urnalake(lake, "cube"));

    Path one = Files.createDirectories(watch.folder().resolve("one"));
    for (Map.Entry<String, byte[]> file :
        simulator.files("SP", simulator.section("SP", each), 1).entrySet()) {
      Files.write(one.resolve(file.getKey()), file.getValue());
    }
    watch.once("ingest, one more section", urnalake(lake, "ingest", one));
    watch.once("cube, after it", urnalake(lake, "cube"));
    watch.median("cube, cached", urnalake(lake, "cube"));
    watch.median("history", urnalake(lake, "history"));
    watch.median(
        "sql, one section",
        urnalake(
            lake, "sql", "FROM events WHERE municipality = 85001 AND zone = 2 AND section = 100"));
    watch.once("reconcile", urnalake(lake, "reconcile"));
    watch.once("diff", urnalake(lake, "diff", 100));
    watch.once("report", urnalake(lake, "report", "--out", one.resolve("report.html")));
    page(lake);
    watch.once("verify", urnalake(lake, "verify"));
    watch.once("optimize", urnalake(lake, "optimize"));
  }

  private static void page(Path lake) throws Exception {
    try (Server server = new Server(Lake.at(lake), null, Settings.DEFAULT, 0)) {
      for (String place :
          List.of(
              "lake",
              "2026-10-04",
              "2026-10-04/SP",
              "2026-10-04/SP/85001",
              "2026-10-04/SP/85001/2/100",
              "2026-10-04")) {
        long start = System.nanoTime();
        try (InputStream data =
            server.address().resolve("data/latest/" + place).toURL().openStream()) {
          data.readAllBytes();
        }
        System.out.printf(
            Locale.ROOT, "%-52s %8.2f s%n", "serve, " + place, (System.nanoTime() - start) / 1e9);
      }
    }
  }

  /** Only the votes are written, a fifth of them in SP; their events would take 25 GB. */
  void votes(long count) throws Exception {
    Path folder = watch.folder().resolve("lake");
    Lake lake = Lake.at(folder);
    long sections = count / VOTES_PER_SECTION;
    try (LakeWriter writer = lake.write(() -> {})) {
      writer.ensure(ElectionTables.ALL);
      List<DataFile> files =
          Workers.map(
                  THREADS,
                  States.ALL,
                  uf ->
                      writeVotes(
                          lake,
                          uf,
                          (int)
                              (uf.equals("SP")
                                  ? sections / 5
                                  : sections * 4 / 5 / (States.ALL.size() - 1))))
              .stream()
              .flatMap(List::stream)
              .toList();
      writer.commit(
          Operation.of(Operation.Kind.INGEST),
          List.of(Change.to(new Table(ElectionTables.VOTES.definition(), files))));
    }
    watch.once(
        "cube --memory 2GB, " + lake.latest().table("votes").rows() + " votes",
        urnalake(folder, "cube", "--memory", "2GB"));
    watch.median("cube, cached", urnalake(folder, "cube"));
  }

  private static List<DataFile> writeVotes(Lake lake, String uf, int sections) throws IOException {
    Election election = ElectionYear.of(2026).orElseThrow().first();
    List<String> offices =
        List.of("Deputado Federal", "Deputado Estadual", "Senador", "Governador", "Presidente");
    Random random = new Random(uf.hashCode());
    try (TableWriter writer = new TableWriter(lake.storage(), ElectionTables.VOTES.definition())) {
      for (int section = 0; section < sections; section++) {
        Place place =
            new Place(
                10_000 + 3000 * States.ALL.indexOf(uf) + section / 100,
                section / 200,
                section % 200);
        List<VoteRow> rows = new ArrayList<>();
        for (int voter = 0; voter < VOTES_PER_SECTION; voter++) {
          int finger = (int) Math.exp(random.nextGaussian(2.9, 0.7));
          int booth = (int) Math.exp(random.nextGaussian(4, 0.5));
          Vote vote =
              new Vote(
                  election.electionDate(),
                  8 * 3600 + voter * 130 + random.nextInt(100),
                  finger,
                  booth,
                  finger + booth,
                  finger < 45 ? Vote.Identification.BIOMETRIC : Vote.Identification.MANUAL,
                  1,
                  0,
                  0,
                  offices,
                  Collections.nCopies(5, booth / 5),
                  false);
          rows.add(
              new VoteRow(
                  election, uf, place, vote, 0, false, "UE2020", new LineRef(section, voter)));
        }
        ElectionTables.VOTES.append(rows, writer::rows);
        writer.flushIfFull();
      }
      return writer.finish();
    }
  }
}
