package org.urnalake.bench;

import static org.urnalake.bench.Stopwatch.java;
import static org.urnalake.bench.Stopwatch.ratio;
import static org.urnalake.bench.Stopwatch.size;
import static org.urnalake.bench.Stopwatch.urnalake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.query.engine.Sql;

/** Times every command on a corpus's second-round zips, and the main job beside the baseline. */
final class Comparison {
  private static final String SCAN =
      "SELECT count(DISTINCT message) + sum(second_of_day) + bit_xor(mac) % 9 FROM ";

  private final Stopwatch watch;
  private final Path lake;
  private final List<Path> zips;

  Comparison(Stopwatch watch, Path corpus) throws IOException {
    this.watch = watch;
    this.lake = watch.folder().resolve("lake");
    try (Stream<Path> files = Files.list(corpus)) {
      zips =
          files
              .filter(file -> file.toString().matches(".*_2t_..\\.zip"))
              .map(Path::toAbsolutePath)
              .sorted()
              .toList();
    }
    if (zips.isEmpty()) {
      throw new IOException(corpus + " has no second-round state zip");
    }
  }

  void run() throws Exception {
    double ingest = mainJob();
    startUp();
    Path out = watch.folder().resolve("out");
    ratio(
        "of the ingest",
        watch.once("verify --deep", urnalake(lake, "verify", "--deep")).seconds() / ingest);
    ratio(
        "of the ingest",
        watch.once("export", urnalake(lake, "export", "--to", out)).seconds() / ingest);
    ratio("of the ingest", watch.once("optimize", urnalake(lake, "optimize")).seconds() / ingest);
    watch.once("rebuild", urnalake(lake, "rebuild"));
    watch.once("diff", urnalake(lake, "diff", 0));
    watch.once("report", urnalake(lake, "report", "--out", out.resolve("report.html")));
    watch.once(
        "report --uf",
        urnalake(
            lake,
            "report",
            "--uf",
            value("SELECT min(uf) FROM sections"),
            "--out",
            out.resolve("report.html")));
    String raw = " FROM raw_logs(" + Sql.literal(zips.get(0)) + ")";
    watch.once("raw_logs, ten lines", urnalake(lake, "sql", "SELECT *" + raw + " LIMIT 10"));
    watch.once(
        "raw_logs, one zip by kind",
        urnalake(lake, "sql", "SELECT kind, count(*)" + raw + " GROUP BY ALL"));
    for (String view : List.of("sections", "votes")) {
      Path csv = out.resolve(view + ".csv");
      watch.once("sql, " + view + " to CSV", urnalake(lake, "sql", "FROM " + view, "--out", csv));
      watch.once(
          "import, those " + Bytes.format(Files.size(csv)),
          urnalake(lake, "import", csv, "--table", view + "_again"));
    }
  }

  /** Returns the seconds of the ingest. */
  private double mainJob() throws Exception {
    Path work = watch.folder().resolve("baseline");
    double baseline =
        watch
            .once(
                "baseline: zips to cube",
                java(Baseline.class, Stream.concat(Stream.of(work), zips.stream()).toArray()))
            .seconds();
    long baselineSize = size(work.resolve("events"));
    List<String> command =
        urnalake(lake, Stream.concat(Stream.of("ingest"), zips.stream()).toArray());
    double ingest = watch.once("ingest", command).seconds();
    ratio(
        "as fast as the baseline, with ingest",
        baseline / (ingest + watch.once("cube", urnalake(lake, "cube")).seconds()));

    String columns =
        "SELECT election_date, municipality, zone, section, votes, booth_sum::BIGINT FROM ";
    String theirs =
        "(" + columns + Sql.literal(work.resolve("cube.parquet")) + " WHERE section IS NOT NULL)";
    String ours = "(" + columns + "cube WHERE level = 'section')";
    String differing =
        value(
            "SELECT count(*) FROM ((%s EXCEPT %s) UNION ALL (%s EXCEPT %s))"
                .formatted(theirs, ours, ours, theirs));
    if (!differing.equals("0")) {
      throw new IllegalStateException(
          differing + " section rows differ between urnalake and the baseline");
    }
    System.out.println(
        "  Both have the same votes and booth times in each section: "
            + value("SELECT count(*) FROM votes")
            + " votes");

    long lakeSize = size(lake);
    System.out.println("The lake takes " + Bytes.format(lakeSize));
    ratio(
        "smaller than the text",
        Double.parseDouble(value("SELECT sum(size) FROM logs")) / lakeSize);
    ratio(
        "smaller than the packages",
        Double.parseDouble(value("SELECT sum(package_size) FROM logs")) / lakeSize);
    ratio("smaller than the baseline's events", (double) baselineSize / lakeSize);
    double startUp = watch.median("history", urnalake(lake, "history")).seconds();
    ratio(
        "of the first, start-up aside",
        (watch.median("ingest again", command).seconds() - startUp) / (ingest - startUp));
    return ingest;
  }

  private void startUp() throws Exception {
    double jvm = watch.median("a bare JVM", java(Bare.class)).seconds();
    ratio("a bare JVM", watch.median("--help", Stopwatch.help()).seconds() / jvm);
    double duckdb =
        watch.median("a bare JVM that opens DuckDB", java(Bare.class, "SELECT 1")).seconds();
    String section =
        value(
            "SELECT format('municipality = {} AND zone = {} AND section = {}', municipality, zone,"
                + " section) FROM sections LIMIT 1");
    ratio("that JVM", watch.median("cube, cached", urnalake(lake, "cube")).seconds() / duckdb);
    ratio("that JVM", watch.median("history", urnalake(lake, "history")).seconds() / duckdb);
    ratio(
        "that JVM",
        watch
                .median(
                    "sql, one section",
                    urnalake(
                        lake,
                        "sql",
                        "SELECT kind, count(*) FROM events WHERE " + section + " GROUP BY ALL"))
                .seconds()
            / duckdb);

    double plain =
        watch
            .median(
                "DuckDB, full scan",
                java(Bare.class, SCAN + Sql.literal(lake + "/events/election_date=*/*/*.parquet")))
            .seconds();
    double idle =
        watch
            .median("sql, no scan", urnalake(lake, "sql", SCAN + "events WHERE uf = 'none'"))
            .seconds();
    ratio(
        "DuckDB, start-up aside",
        (watch.median("sql, full scan", urnalake(lake, "sql", SCAN + "events")).seconds() - idle)
            / (plain - duckdb));
  }

  private String value(String sql) throws Exception {
    return watch.run(urnalake(lake, "sql", sql, "--format", "csv")).out().lines().toList().get(1);
  }
}
